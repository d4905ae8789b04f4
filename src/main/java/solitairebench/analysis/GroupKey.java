package solitairebench.analysis;

import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What results must share to be ranked together.
 *
 * @param inputs which of the different sets of inputs that go by its workload's name it had, from 0
 */
public record GroupKey(
        Dimension dimension,
        String table,
        String subject,
        String mode,
        int threads,
        int batchSize,
        NavigableMap<String, String> params,
        int inputs) {

    public String title() {
        String title = describe(dimension.shorten(subject), mode, threads, params);
        return (table.isEmpty() ? "" : table + ": ") + title + (batchSize == 1 ? "" : ", batches of " + batchSize);
    }

    public GroupKey without(String param) {
        NavigableMap<String, String> others = new TreeMap<>(params);
        others.remove(param);
        return new GroupKey(dimension, table, subject, mode, threads, batchSize, others, inputs);
    }

    GroupKey withoutBatchSize() {
        return new GroupKey(dimension, table, subject, mode, threads, 1, params, inputs);
    }

    GroupKey withInputs(int number) {
        return new GroupKey(dimension, table, subject, mode, threads, batchSize, params, number);
    }

    public static String describe(String name, String mode, int threads, Map<String, String> params) {
        var text = new StringJoiner(", ", name + " (", ")").setEmptyValue(name);
        params.forEach((param, value) -> text.add(param + "=" + value));
        Stream.of(mode, threads == 1 ? "" : threads + " threads")
                .filter(part -> !part.isEmpty())
                .forEach(text::add);
        return text.toString().strip();
    }
}
