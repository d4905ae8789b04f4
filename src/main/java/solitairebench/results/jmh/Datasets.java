package solitairebench.results.jmh;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.ResultText;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;

/** Reads whatever a command is given: run folders, JMH files, folders of them, and {@code -} for standard input. */
public final class Datasets {
    private Datasets() {}

    public static Dataset read(Path path) {
        return read(List.of(path), null, InputStream.nullInputStream());
    }

    public static Dataset read(List<Path> paths, @Nullable DecimalMark mark, InputStream stdin) {
        List<Dataset> parts = paths.stream()
                .distinct()
                .map(path -> readOne(path, mark, stdin))
                .toList();
        var names = new FullNames(parts.stream().flatMap(part -> part.results().stream()));
        Map<String, RunInfo> runs = new LinkedHashMap<>();
        parts.forEach(part -> runs.putAll(part.runsByFile()));
        return new Dataset(
                parts.stream()
                        .flatMap(part -> part.results().stream())
                        .map(result -> paths.size() > 1 ? names.complete(result) : result)
                        .toList(),
                runs,
                parts.stream().flatMap(part -> part.skipped().stream()).toList());
    }

    private static Dataset readOne(Path path, @Nullable DecimalMark mark, InputStream stdin) {
        List<String> skipped = new ArrayList<>();
        if (path.toString().equals("-")) {
            return new Dataset(
                    JmhFiles.read("stdin", ResultText.of("stdin", stdin), mark, skipped::add), Map.of(), skipped);
        }
        var around = new RunFolder(path.resolveSibling(""));
        if (around.hasInfo()
                && Files.isRegularFile(path)
                && (path.endsWith(RunFolder.SUMMARY) || path.endsWith(RunFolder.SAMPLES))) {
            return around.read(file -> JmhFiles.read(file, mark, skipped::add));
        }
        if (!Files.isDirectory(path)) {
            return new Dataset(JmhFiles.read(path, mark, skipped::add), Map.of(), skipped);
        }
        var folder = new RunFolder(path);
        return folder.hasInfo()
                ? folder.read(file -> JmhFiles.read(file, mark, skipped::add))
                : ResultFolder.read(path, mark);
    }
}
