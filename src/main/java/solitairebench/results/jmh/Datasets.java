package solitairebench.results.jmh;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.ResultText;
import solitairebench.results.RunFolder;

/** Reads whatever a command is given: run folders, JMH files, folders of them, and {@code -} for standard input. */
public final class Datasets {
    private Datasets() {}

    public static Dataset read(Path path) {
        return read(List.of(path), null, InputStream.nullInputStream());
    }

    public static Dataset read(List<Path> paths, @Nullable DecimalMark mark, InputStream stdin) {
        List<Dataset> parts =
                paths.stream().map(path -> readOne(path, mark, stdin)).toList();
        var names = new FullNames(parts.stream().flatMap(part -> part.results().stream()));
        return new Dataset(
                parts.stream()
                        .flatMap(part -> part.results().stream())
                        .map(result -> paths.size() > 1 ? names.complete(result) : result)
                        .toList(),
                parts.stream().flatMap(part -> part.runs().stream()).toList(),
                parts.stream().flatMap(part -> part.skipped().stream()).toList());
    }

    private static Dataset readOne(Path path, @Nullable DecimalMark mark, InputStream stdin) {
        if (path.toString().equals("-")) {
            return new Dataset(JmhFiles.read("stdin", ResultText.of("stdin", stdin), mark), List.of(), List.of());
        }
        if (!Files.isDirectory(path)) {
            return new Dataset(JmhFiles.read(path, mark), List.of(), List.of());
        }
        var folder = new RunFolder(path);
        return folder.hasInfo() ? folder.read(file -> JmhFiles.read(file, mark)) : ResultFolder.read(path, mark);
    }
}
