package solitairebench.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.text.Printable;

/** Rows of named fields, for programs: JSON keeps their nesting, and CSV flattens it into dotted column names. */
public final class Records {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?");

    private Records() {}

    /** JSON has no NaN, so what is not finite is null. */
    static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }

    static ObjectNode of(Result.Cell cell) {
        ObjectNode record = Json.MAPPER.createObjectNode().put("benchmark", cell.benchmark());
        cell.params().forEach(record.putObject("params")::put);
        return record.put("mode", cell.mode()).put("threads", cell.threads());
    }

    public static String csv(List<?> records) {
        List<Map<String, String>> rows = new ArrayList<>();
        Set<String> columns = new LinkedHashSet<>();
        for (Object record : records) {
            Map<String, String> row = new LinkedHashMap<>();
            flatten("", record instanceof JsonNode node ? node : Json.MAPPER.valueToTree(record), row);
            columns.addAll(row.keySet());
            rows.add(row);
        }
        var text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(columns.stream().map(Records::inert).toList());
            rows.forEach(row -> csv.writeRecord(
                    columns.stream().map(column -> row.getOrDefault(column, "")).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void flatten(String name, JsonNode node, Map<String, String> row) {
        if (node.isObject()) {
            node.forEachEntry((field, value) -> flatten(name.isEmpty() ? field : name + "." + field, value, row));
        } else {
            row.put(name, node.isTextual() ? inert(node.asText()) : node.asText(""));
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
