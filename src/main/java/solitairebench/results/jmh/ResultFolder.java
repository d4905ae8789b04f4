package solitairebench.results.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;

/** Reads a folder of JMH result files as one run. */
final class ResultFolder {
    /** Files that differ only in these endings may repeat each other's results, and the first holds the most of them. */
    private static final List<String> ENDINGS =
            List.of("json", "csv", "scsv", "tsv", "txt", "text", "log", "out", "md");

    private ResultFolder() {}

    static Dataset read(Path folder, @Nullable DecimalMark mark) {
        Map<String, List<Result>> byStem = new LinkedHashMap<>();
        List<String> skipped = new ArrayList<>();
        for (Path file : candidates(folder)) {
            List<Result> richer = byStem.computeIfAbsent(stem(file), unseen -> new ArrayList<>());
            try {
                richer.addAll(withoutCopies(JmhFiles.read(file, mark, skipped::add), richer));
            } catch (BadInputException e) {
                if (richer.isEmpty() && !(e instanceof NotAResultException)) {
                    throw e;
                }
                skipped.add("Skipped "
                        + String.valueOf(e.getMessage())
                                .replace(file.toString(), file.getFileName().toString()));
            }
        }
        List<Result> results = byStem.values().stream().flatMap(List::stream).toList();
        if (results.isEmpty()) {
            throw new BadInputException(folder + ": not a run folder, and it holds no JMH result file", skipped);
        }
        return new Dataset(results, Map.of(), skipped);
    }

    /** A copy has the same cell and, as far as its digits go, the same score. */
    private static List<Result> withoutCopies(List<Result> results, List<Result> richer) {
        var names = new FullNames(richer.stream());
        Map<Result.Key, List<Result>> known = richer.stream()
                .collect(Collectors.groupingBy(result -> result.cell().inAnyMode()));
        return results.stream()
                .map(names::complete)
                .filter(result -> known.getOrDefault(result.cell().inAnyMode(), List.of()).stream()
                        .noneMatch(other -> result.score().mayBe(other.score())))
                .toList();
    }

    private static List<Path> candidates(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> Files.isRegularFile(file) && ENDINGS.contains(ending(file)))
                    .sorted(Comparator.comparing(ResultFolder::stem)
                            .thenComparingInt(file -> ENDINGS.indexOf(ending(file))))
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    private static String ending(Path file) {
        return file.getFileName()
                .toString()
                .substring(stem(file).length())
                .replace(".", "")
                .toLowerCase(Locale.ROOT);
    }
}
