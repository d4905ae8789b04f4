package solitairebench.layouts.studying;

import java.io.Serializable;

/** One input of a recurrence, as every JVM knows it. */
public record SeededInput(String workload, long seed) implements Serializable {
    public static SeededInput parse(String line) {
        String[] words = line.split("[ ()]", -1);
        return new SeededInput(words[0], Long.parseLong(words[3]));
    }

    @Override
    public String toString() {
        return workload + " from Random(" + seed + ")";
    }
}
