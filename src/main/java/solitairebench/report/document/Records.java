package solitairebench.report.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Ratio;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.text.Output;
import solitairebench.text.Printable;

/**
 * Rows of named fields, for programs: JSON keeps their nesting, and CSV flattens it into dotted column names. Each row
 * is made when it is written, so a large file needs no room for them all.
 */
public final class Records {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?");

    private Records() {}

    /** JSON has no NaN, so what is not finite is null. */
    public static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }

    public static ObjectNode of(Result.Key cell) {
        ObjectNode record = Json.MAPPER.createObjectNode().put("benchmark", cell.benchmark());
        cell.params().forEach(record.putObject("params")::put);
        return record.put("mode", cell.mode()).put("threads", cell.threads());
    }

    /** A ratio and the ends of its interval, under a name and that name with Low and High. */
    public static ObjectNode put(ObjectNode record, String name, Ratio ratio) {
        return record.put(name, finite(ratio.value()))
                .put(name + "Low", finite(ratio.low()))
                .put(name + "High", finite(ratio.high()));
    }

    /** Prints the items as CSV, or else as JSON. */
    public static <T> void print(Format format, List<T> items, Function<T, JsonNode> record, Output output) {
        if (format == Format.CSV) {
            csv(List.of(), items, record, output::print);
            return;
        }
        var text = new StringWriter();
        try (SequenceWriter array = Json.MAPPER.writer().writeValuesAsArray(text)) {
            for (T item : items) {
                array.write(record.apply(item)).flush();
                output.print(text.toString());
                text.getBuffer().setLength(0);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        output.print(text + "\n");
    }

    public static String csv(List<?> records) {
        var text = new StringBuilder();
        csv(List.of(), records, Json.MAPPER::valueToTree, text::append);
        return text.toString();
    }

    /** The columns are {@code first}, and then all others in the order in which they appear. */
    public static <T> void csv(List<String> first, List<T> items, Function<T, JsonNode> record, Consumer<String> text) {
        Set<String> columns = new LinkedHashSet<>(first);
        items.forEach(item -> flatten("", record.apply(item), (name, value) -> columns.add(name)));
        var line = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(line)) {
            csv.writeRecord(columns.stream().map(Records::inert).toList());
            for (T item : items) {
                Map<String, String> row = new HashMap<>();
                flatten(
                        "",
                        record.apply(item),
                        (name, value) -> row.put(name, value.isTextual() ? inert(value.asText()) : value.asText("")));
                text.accept(line.toString());
                line.getBuffer().setLength(0);
                csv.writeRecord(columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        text.accept(line.toString());
    }

    private static void flatten(String name, JsonNode node, BiConsumer<String, JsonNode> field) {
        if (node.isObject()) {
            node.forEachEntry((inner, value) -> flatten(name.isEmpty() ? inner : name + "." + inner, value, field));
        } else {
            field.accept(name, node);
        }
    }

    /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String inert(String text) {
        String printable = Printable.of(text);
        return FORMULA.matcher(printable).lookingAt()
                        && !NUMBER.matcher(printable).matches()
                ? "'" + printable
                : printable;
    }
}
