package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Recurrence;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;

/** One input, solved by the traced class. That finds this search through a static field, so there is one at a time. */
public final class PlainSearch {
    /** Every call from outside is solved again with a fresh memo until that has taken so many calls, and then ever fewer are. */
    private static final long REPLAYED_IN_FULL = 300_000;

    private static final long MOST_REPLAYED = 1_500_000;
    private static final long MOST_STATE_CHECKS = 16;
    private static final Object ONE_AT_A_TIME = new Object();
    private static volatile @Nullable PlainSearch current;

    /** An error, which the user's own code is unlikely to catch. */
    private static final class Ended extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Driver traced;
    private final Calls calls;
    final Reuse reuse;
    private final long mostCalls;
    private final IdentityHashMap<Object, Trace> byOwner = new IdentityHashMap<>();
    private final Random sampler = new Random(1);
    private long callsFromOutside;
    private long callsReplayed;
    private long stateChecks;

    /** The memo that was made before the newest. */
    private @Nullable Trace previous;

    private long callsMade;
    private int positions;
    private int depth;
    private double tableSize;
    private @Nullable BadInputException mistake;
    private @Nullable Throwable thrown;
    private String thrower = "answer()";

    /** A search with a limit on its calls is only a preview, which ends there without an answer. */
    PlainSearch(Driver traced, Calls calls, Reuse reuse, long mostCalls) {
        this.reuse = reuse;
        this.traced = traced;
        this.calls = calls;
        this.mostCalls = mostCalls;
    }

    public static SearchResult of(Driver traced, SeededInput input) {
        return new PlainSearch(traced, new Calls(traced.code.methods()), new Reuse(), Long.MAX_VALUE).search(input);
    }

    static PlainSearch current() {
        return requireNonNull(current);
    }

    SearchResult search(SeededInput input) {
        Object made = traced.make(input.workload(), new Random(input.seed()));
        long fingerprint = isPreview() ? 0 : Fingerprint.of(made);
        Number answer = answerOf(() -> Driver.instantiate(traced.type()), made, input.workload());
        traced.require(
                isPreview() || Fingerprint.of(made) == fingerprint,
                "it changes its input, which is solved again and again");
        return new SearchResult(
                input, fingerprint, answer, positions, callsMade, depth, tableSize > 0 ? tableSize : Double.NaN);
    }

    private Number answerOf(Supplier<Recurrence<Object>> recurrence, Object input, String workload) {
        Number answer;
        synchronized (ONE_AT_A_TIME) {
            current = this;
            answer = traced.run(() -> thrower + " on " + workload, () -> {
                try {
                    return Driver.answerOf(recurrence.get(), input);
                } catch (Ended early) {
                    return (Number) Double.NaN;
                }
            });
        }
        if (mistake != null) {
            throw mistake;
        }
        return answer;
    }

    /**
     * Tests the promise of a memo in a field, which one input alone cannot break: the same recurrence takes two in turn.
     * Such a memo must also end with its recurrence, or a timed operation would find the results of the one before.
     */
    static void requireSoundObjects(Driver traced, SeededInput first, SeededInput second) {
        var inTurn = new PlainSearch(traced, new Calls(traced.code.methods()), new Reuse(), Long.MAX_VALUE);
        var again = new PlainSearch(traced, new Calls(traced.code.methods()), new Reuse(), Long.MAX_VALUE);
        Recurrence<Object> recurrence = traced.run(() -> "its constructor", () -> Driver.instantiate(traced.type()));
        inTurn.answerOf(() -> recurrence, traced.inputOf(first), first.workload());
        inTurn.answerOf(() -> recurrence, traced.inputOf(second), second.workload());
        again.answerOf(() -> Driver.instantiate(traced.type()), traced.inputOf(first), first.workload());
        traced.require(
                again.byOwner.keySet().stream().noneMatch(inTurn.byOwner::containsKey),
                "the object with the memo outlives answer(), so timing would find its old results; make it in load or in answer");
    }

    Trace traceOf(Object owner) {
        return byOwner.computeIfAbsent(owner, unseen -> new Trace());
    }

    static void entered(int caller) {
        PlainSearch search = current;
        if (search != null) {
            search.calls.noteEntered(caller);
        }
    }

    /** Whether a call from outside that shares a memo is to be solved again without sharing it. */
    boolean picksForReplay() {
        callsFromOutside++;
        return !isPreview()
                && (callsReplayed < REPLAYED_IN_FULL
                        || (callsReplayed < MOST_REPLAYED && sampler.nextLong(callsFromOutside) == 0));
    }

    /** A caller may make thousands of memos, of which ever fewer are looked at closely. */
    boolean picksForStateCheck() {
        return ++stateChecks <= MOST_STATE_CHECKS || Long.bitCount(stateChecks) == 1;
    }

    void replayed() {
        callsReplayed++;
    }

    UsersCode code() {
        return traced.code;
    }

    boolean isPreview() {
        return mostCalls < Long.MAX_VALUE;
    }

    Map<String, Long> stateOf(@Nullable Object owner) {
        return Fingerprint.ofFields(owner == null ? traced.load(code().marked()) : owner.getClass(), owner);
    }

    /** Returns the memo before this one, if there was any. */
    Optional<Trace> opened(Trace trace, KeyRanges ranges) {
        tableSize += ranges.size();
        calls.noteRanges(ranges);
        Optional<Trace> before = Optional.ofNullable(previous);
        previous = trace;
        return before;
    }

    /** No {@code callee} stands for a base case outside the ranges. */
    void called(Object caller, @Nullable Object callee, KeyRanges ranges) {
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

    Error endAt(UsersCode.Place place, String cause) {
        mistake = mistake == null ? new BadInputException(place.file(), place.line(), cause) : mistake;
        return new Ended();
    }

    Error end(String cause) {
        var ended = new Ended();
        mistake = mistake == null ? code().mistake(cause, ended) : mistake;
        return ended;
    }
}
