package solitairebench.results.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;

/** Reads a folder of JMH result files as one run. */
final class ResultFolder {
    /** Where files differ only in these endings they are one result, and the first holds the most. */
    private static final List<String> ENDINGS =
            List.of("json", "csv", "scsv", "tsv", "txt", "text", "log", "out", "md");

    private ResultFolder() {}

    static Dataset read(Path folder, @Nullable DecimalMark mark) {
        List<Result> results = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        Set<String> stemsRead = new HashSet<>();
        for (Path file : candidates(folder)) {
            try {
                if (!stemsRead.contains(stem(file))) {
                    results.addAll(JmhFiles.read(file, mark));
                    stemsRead.add(stem(file));
                }
            } catch (NotAResultException e) {
                skipped.add("Skipped " + e.getMessage());
            }
        }
        if (results.isEmpty()) {
            throw new BadInputException(folder + ": not a run folder, and it holds no JMH result file", skipped);
        }
        return new Dataset(results, List.of(), skipped);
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
