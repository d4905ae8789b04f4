package solitairebench.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Decoded;

/** Reads a JMH result file of any format, recognised by its content. */
public final class JmhFiles {
    private static final int MAX_BYTES = 256 << 20;
    private static final int MAX_NAMES = 1000;

    /** The start of JSON, as opposed to a title such as {@code [draft]}. */
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\{|\\[\\s*+([\\[\\]{\"]|\\d+\\s*+[,\\]]|\\z))");

    private JmhFiles() {}

    public static List<Result> read(Path path, @Nullable DecimalMark mark) {
        String file = path.toString();
        String text = text(path);
        List<Result> results = JSON_START.matcher(text).lookingAt()
                ? JmhJson.read(file, text)
                : JmhTable.read(file, rowsOf(file, text), mark);
        if (results.isEmpty()) {
            throw new BadInputException(file, 1, "an empty array: no results");
        }
        long names = results.stream()
                .flatMap(result ->
                        Stream.concat(result.cell().params().keySet().stream(), result.secondary().keySet().stream()))
                .distinct()
                .count();
        if (names > MAX_NAMES) {
            throw new BadInputException(file + ": over the limit of 1,000 names of parameters and secondary results");
        }
        return results;
    }

    private static List<CsvRows.Row> rowsOf(String file, String text) {
        List<CsvRows.Row> rows = CsvRows.in(file, text).orElseGet(() -> TextRows.in(file, text));
        if (rows.isEmpty()) {
            throw new NotAResultException(
                    file, 1, ": neither a JSON array nor a table with Benchmark and Score columns");
        }
        return rows;
    }

    static String text(Path path) {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = Files.size(path) > MAX_BYTES ? null : stream.readNBytes(MAX_BYTES + 1);
            if (bytes == null || bytes.length > MAX_BYTES) {
                throw new BadInputException(path + ": larger than the limit of 256 MiB");
            }
            String text = Decoded.text(bytes);
            if (text.isBlank()) {
                throw new BadInputException(path.toString(), 1, "the file is empty, as JMH leaves it after an abort");
            }
            if (text.indexOf(0) >= 0) {
                throw new BadInputException(
                        path.toString(),
                        1,
                        "binary data, or UTF-16 without a byte order mark; save it as CSV in UTF-8");
            }
            return text;
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }
}
