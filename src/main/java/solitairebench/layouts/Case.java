package solitairebench.layouts;

import org.jspecify.annotations.Nullable;

/** One input of a recurrence. It travels between JVMs as its workload and its seed, and is known by its fingerprint. */
public record Case(String workload, long seed, long fingerprint, Object input) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Case same && fingerprint == same.fingerprint;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }

    @Override
    public String toString() {
        return workload + " from Random(" + seed + "), fingerprint " + Long.toHexString(fingerprint);
    }
}
