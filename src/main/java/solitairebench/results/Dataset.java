package solitairebench.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The results of some files and folders, with the descriptions of those that are run folders. */
public record Dataset(List<Result> results, List<RunInfo> runs) {
    public static Dataset read(Path path) {
        return read(List.of(path), null);
    }

    public static Dataset read(List<Path> paths, @Nullable DecimalMark mark) {
        List<Result> results = new ArrayList<>();
        List<RunInfo> runs = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                Dataset folder = new RunFolder(path).read(mark);
                results.addAll(folder.results);
                runs.addAll(folder.runs);
            } else {
                results.addAll(JmhFiles.read(path, mark));
            }
        }
        return new Dataset(results, runs);
    }

    /** The run, if all the results come from one. */
    public Optional<RunInfo> run() {
        boolean oneFile = results.isEmpty()
                || results.get(0).file().equals(results.get(results.size() - 1).file());
        return runs.size() == 1 && oneFile ? Optional.of(runs.get(0)) : Optional.empty();
    }

    /** The JDKs that the results name. */
    public List<String> jvms() {
        return results.stream()
                .map(Result::jvm)
                .filter(jvm -> !jvm.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }
}
