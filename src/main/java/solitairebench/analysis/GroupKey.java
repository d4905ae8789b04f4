package solitairebench.analysis;

import java.util.NavigableMap;
import java.util.TreeMap;

/** What results must share to be ranked together. */
public record GroupKey(
        Dimension dimension,
        Provenance origin,
        String subject,
        String mode,
        int threads,
        int batchSize,
        NavigableMap<String, String> params) {
    /**
     * Where results must all come from.
     *
     * @param name their table or their run, where there are several
     * @param inputs which of the different sets of inputs that go by their workload's name they had, from 0
     */
    public record Provenance(String name, int inputs) {}

    public GroupKey without(String param) {
        NavigableMap<String, String> others = new TreeMap<>(params);
        others.remove(param);
        return with(subject, others);
    }

    GroupKey with(String otherSubject, NavigableMap<String, String> others) {
        return new GroupKey(dimension, origin, otherSubject, mode, threads, batchSize, others);
    }

    GroupKey from(Provenance other) {
        return new GroupKey(dimension, other, subject, mode, threads, batchSize, params);
    }

    GroupKey withoutBatchSize() {
        return new GroupKey(dimension, origin, subject, mode, threads, 1, params);
    }
}
