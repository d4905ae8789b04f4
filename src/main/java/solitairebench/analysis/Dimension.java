package solitairebench.analysis;

import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import solitairebench.results.Result;

/** The part of a result that names its implementation. */
public record Dimension(Kind kind, String param) {
    static final Dimension METHOD = new Dimension(Kind.METHOD, "");
    static final Dimension CLASS = new Dimension(Kind.CLASS, "");

    public enum Kind {
        PARAM,
        METHOD,
        CLASS
    }

    static Dimension ofParam(String name) {
        return new Dimension(Kind.PARAM, name);
    }

    String implementationOf(Result.Cell cell) {
        return switch (kind) {
            case PARAM -> cell.params().getOrDefault(param, "");
            case METHOD -> cell.method();
            case CLASS -> cell.className();
        };
    }

    /** What a cell shares with its rivals: everything but the implementation. */
    GroupKey groupOf(Result.Cell cell) {
        NavigableMap<String, String> others = new TreeMap<>(cell.params());
        others.remove(param);
        String subject = switch (kind) {
            case PARAM -> cell.benchmark();
            case METHOD -> cell.className();
            case CLASS -> cell.method();
        };
        return new GroupKey(this, subject, cell.mode(), cell.threads(), others);
    }

    @Override
    public String toString() {
        return kind == Kind.PARAM
                ? "the parameter " + param
                : "the " + kind.name().toLowerCase(Locale.ROOT);
    }
}
