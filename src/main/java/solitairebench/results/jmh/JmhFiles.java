package solitairebench.results.jmh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;
import solitairebench.results.ResultText;
import solitairebench.text.BadInputException;

/** Reads a JMH result file of any format, recognised by its content. */
public final class JmhFiles {
    private static final int MAX_NAMES = 1000;

    /** The start of JSON, as opposed to a title such as {@code [draft]}. */
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\{|\\[\\s*+([\\[\\]{\"]|\\d+\\s*+[,\\]]|\\z))");

    private JmhFiles() {}

    public static List<Result> read(Path path, @Nullable DecimalMark mark) {
        return read(path.toString(), ResultText.of(path), mark);
    }

    static List<Result> read(String file, String text, @Nullable DecimalMark mark) {
        List<Result> results =
                JSON_START.matcher(text).lookingAt() ? JmhJson.read(file, text) : tables(file, text, mark);
        if (results.isEmpty()) {
            throw new BadInputException(file, 1, "an empty array: no results");
        }
        long names = results.stream()
                .flatMap(result -> Stream.concat(
                        result.cell().params().keySet().stream(), result.score().secondary().keySet().stream()))
                .distinct()
                .count();
        if (names > MAX_NAMES) {
            throw new BadInputException(file + ": over the limit of 1,000 names of parameters and secondary results");
        }
        return results;
    }

    private static List<Result> tables(String file, String text, @Nullable DecimalMark mark) {
        Optional<List<Row>> csv = CsvRows.in(file, text);
        if (csv.isPresent()) {
            return JmhTable.read(file, csv.get(), mark);
        }
        var tables = new TextRows(file, text);
        List<Result> results = new ArrayList<>(JmhTable.read(file, tables.rows(), mark));
        results.addAll(JmhLog.failures(file, text));
        if (results.isEmpty()) {
            throw tables.whyEmpty();
        }
        return results;
    }
}
