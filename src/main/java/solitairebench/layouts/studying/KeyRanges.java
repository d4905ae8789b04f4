package solitairebench.layouts.studying;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import solitairebench.layouts.description.Parameter;

/** The ranges of one memo, for each parameter of its key. Without any, it holds every position. */
final class KeyRanges {
    private static final KeyRanges NONE = new KeyRanges(new long[0], new long[0]);

    final long[] first;
    final long[] last;

    private KeyRanges(long[] first, long[] last) {
        this.first = first;
        this.last = last;
    }

    static KeyRanges of(List<Parameter> key, long[] bounds) {
        if (bounds.length == 0) {
            return NONE;
        }
        var box = new KeyRanges(new long[key.size()], new long[key.size()]);
        for (int i = 0, given = 0; i < key.size(); i++) {
            box.first[i] = key.get(i).isWhole() ? bounds[given++] : 0;
            box.last[i] = key.get(i).isWhole()
                    ? bounds[given++]
                    : key.get(i).constants().isEmpty()
                            ? 1
                            : key.get(i).constants().size() - 1;
            if (box.last[i] < box.first[i]) {
                return NONE;
            }
        }
        return box;
    }

    boolean isKnown() {
        return first.length > 0;
    }

    double extent(int parameter) {
        return (double) last[parameter] - first[parameter] + 1;
    }

    double size() {
        return IntStream.range(0, first.length)
                .mapToDouble(this::extent)
                .reduce((product, one) -> product * one)
                .orElse(0);
    }

    boolean holds(Object position) {
        for (int i = 0; i < first.length; i++) {
            if (((long[]) position)[i] < first[i] || ((long[]) position)[i] > last[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return IntStream.range(0, first.length)
                .mapToObj(i -> first[i] + " to " + last[i])
                .collect(joining(" and "));
    }
}
