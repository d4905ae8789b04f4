package solitairebench.analysis;

import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** What results must share to be ranked together. */
public record GroupKey(
        Dimension dimension,
        String subject,
        String mode,
        int threads,
        int batchSize,
        NavigableMap<String, String> params) {

    public String title() {
        String title = describe(dimension.shorten(subject), mode, threads, params);
        return batchSize == 1 ? title : title + ", batches of " + batchSize;
    }

    public GroupKey without(String param) {
        NavigableMap<String, String> others = new TreeMap<>(params);
        others.remove(param);
        return new GroupKey(dimension, subject, mode, threads, batchSize, others);
    }

    GroupKey withoutBatchSize() {
        return new GroupKey(dimension, subject, mode, threads, 1, params);
    }

    static String describe(String name, String mode, int threads, Map<String, String> params) {
        var text = new StringJoiner(", ", name + " (", ")");
        params.forEach((param, value) -> text.add(param + "=" + value));
        text.add(mode);
        if (threads != 1) {
            text.add(threads + " threads");
        }
        return text.toString().strip();
    }
}
