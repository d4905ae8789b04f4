package solitairebench.results.jmh;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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

    /** The header of summary.csv and of samples.csv, however a spreadsheet has saved it. */
    private static final Pattern OWN_HEADER = Pattern.compile("\\W*puzzle\\W+workload\\W+strategy\\W");

    private JmhFiles() {}

    /** What it leaves out, it names to {@code skipped}. */
    static List<Result> read(Path path, @Nullable DecimalMark mark, Consumer<String> skipped) {
        return read(path.toString(), ResultText.of(path), mark, skipped);
    }

    static List<Result> read(String file, String text, @Nullable DecimalMark mark, Consumer<String> skipped) {
        List<Result> results =
                JSON_START.matcher(text).lookingAt() ? JmhJson.read(file, text) : tables(file, text, mark, skipped);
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

    private static List<Result> tables(String file, String text, @Nullable DecimalMark mark, Consumer<String> skipped) {
        if (OWN_HEADER.matcher(text).lookingAt()) {
            throw new NotAResultException(
                    file,
                    1,
                    ", but a table that report wrote, without its run folder. For charts, give report that folder and --out DIR."
                            + " To plot this file alone, open it in a spreadsheet, or give a summary.csv to"
                            + " gnuplot -c scripts/overview.gp FILE patience overview.png");
        }
        if (text.contains("\"primaryMetric\"")) {
            throw new BadInputException(
                    file, 1, "JSON must be all that its file holds; remove the code fence, and any text around it");
        }
        Optional<List<Row>> csv = CsvRows.in(file, text);
        if (csv.isPresent()) {
            return JmhTable.read(file, csv.get(), mark, skipped);
        }
        var tables = new TextRows(file, text);
        List<Result> scored = JmhTable.read(file, tables.rows(), mark, skipped);
        List<Result> results = Stream.concat(
                        scored.stream(),
                        JmhLog.failures(file, text).stream().map(failure -> inItsTable(failure, scored)))
                .toList();
        if (results.isEmpty()) {
            throw tables.whyEmpty();
        }
        return results;
    }

    /** A failure belongs to the table at the end of its log. */
    private static Result inItsTable(Result failure, List<Result> scored) {
        long line = failure.source().line();
        return scored.stream()
                .map(Result::source)
                .filter(source -> source.line() > line)
                .findFirst()
                .or(() -> scored.stream().map(Result::source).reduce((earlier, later) -> later))
                .map(source -> failure.from(source.at(line)))
                .orElse(failure);
    }
}
