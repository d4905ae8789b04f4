package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;

/** One input, solved by the traced class. That finds this search through a static field, so there is one at a time. */
public final class PlainSearch {
    private static final Object ONE_AT_A_TIME = new Object();
    private static volatile @Nullable PlainSearch current;

    /** An error, which the user's own code is unlikely to catch. */
    private static final class Ended extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Driver traced;
    private final Calls calls;
    private final long mostCalls;
    private long callsMade;
    private int positions;
    private int depth;
    private double tableSize;
    private @Nullable BadInputException mistake;
    private @Nullable Throwable thrown;
    private String thrower = "answer()";

    /** With a limit on its calls it is a mere glance, which ends there without an answer. */
    PlainSearch(Driver traced, Calls calls, long mostCalls) {
        this.traced = traced;
        this.calls = calls;
        this.mostCalls = mostCalls;
    }

    public static Searched of(Driver traced, Case input) {
        return new PlainSearch(traced, new Calls(traced.code.methods()), Long.MAX_VALUE).search(input);
    }

    static PlainSearch current() {
        return requireNonNull(current);
    }

    Searched search(Case input) {
        Object made = traced.make(input.workload(), new Random(input.seed()));
        long fingerprint = isAGlance() ? 0 : Fingerprint.of(made);
        Number answer;
        synchronized (ONE_AT_A_TIME) {
            current = this;
            answer = traced.run(() -> thrower + " on " + input.workload(), () -> {
                try {
                    return Driver.answerOf(Driver.instantiate(traced.type()), made);
                } catch (Ended early) {
                    return (Number) Double.NaN;
                }
            });
        }
        if (mistake != null) {
            throw mistake;
        }
        traced.require(
                isAGlance() || Fingerprint.of(made) == fingerprint,
                "it changes its input, which is solved again and again");
        return new Searched(
                input, fingerprint, answer, positions, callsMade, depth, tableSize > 0 ? tableSize : Double.NaN);
    }

    UsersCode code() {
        return traced.code;
    }

    boolean isAGlance() {
        return mostCalls < Long.MAX_VALUE;
    }

    Map<String, Long> stateOf(@Nullable Object owner) {
        return Fingerprint.ofFields(owner == null ? traced.load(code().marked()) : owner.getClass(), owner);
    }

    void opened(Box ranges) {
        tableSize += ranges.size();
        calls.noteRanges(ranges);
    }

    /** No {@code callee} stands for a base case outside the ranges. */
    void called(Object caller, @Nullable Object callee, Box ranges) {
        if (++callsMade > mostCalls) {
            throw new Ended();
        }
        if (caller instanceof long[] from && callee instanceof long[] to) {
            calls.note(from, to, ranges);
        }
    }

    void reached(Object position, int open) {
        depth = Math.max(depth, open);
        if (++positions > GaveUpException.MOST_POSITIONS) {
            throw endAtLimit(GaveUpException.MOST_POSITIONS, "positions", position);
        }
    }

    /** Names the innermost call that an exception came from. */
    @SuppressWarnings("ReferenceEquality")
    void threw(Throwable exception, Object position) {
        thrower = exception == thrown ? thrower : position.toString();
        thrown = exception;
    }

    Error endAtLimit(int limit, String ofWhat, Object position) {
        return end(String.format(
                Locale.ROOT,
                "the search passes the limit of %,d %s at %s; make the inputs smaller",
                limit,
                ofWhat,
                position));
    }

    Error end(String cause) {
        var ended = new Ended();
        mistake = mistake == null ? code().mistake(cause, ended) : mistake;
        return ended;
    }
}
