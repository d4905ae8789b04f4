package solitairebench.layouts;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Recurrence;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;

/**
 * The reference for a recurrence: recursion with a map, which shares no code with the layouts. As it sees every call,
 * it also finds the mistakes that would make any memo wrong. One instance serves one input.
 */
final class PlainSearch {
    static final String SUFFIX = "Traced";

    private static final int DEEPEST = 1_000_000;
    private static final int MOST_CALLS_SHOWN = 6;

    /** Stands in the memo for a position that is being solved. */
    private static final Object OPEN = new Object();

    private static final Object NULL = new Object();

    /** A position that is solved again at the end, which must come to the same in as many calls. */
    private record Sample(LongList arguments, long result, int calls) {}

    private final UserClass user;
    private final Calls calls;
    private final Solved memo = new Solved();
    private final Map<LongList, Long> wideKeys = new HashMap<>();
    private final List<long[]> path = new ArrayList<>();
    private final List<Sample> samples = new ArrayList<>();
    private long[] sizes = {};
    private boolean wide;
    private int positions;
    private int solved;
    private int nextSample;
    private int callsMade;
    private int depth;

    PlainSearch(UserClass user, Calls calls) {
        this.user = user;
        this.calls = calls;
    }

    Searched search(Case input) {
        sizes = user.sizes(input);
        wide = UserClass.product(sizes) > Long.MAX_VALUE / 2.0;
        calls.noteSizes(sizes);
        Object made = user.inputOf(input);
        Number answer = user.run(
                () -> (path.isEmpty() ? "answer()" : user.call(path.get(path.size() - 1))) + " on " + input.workload(),
                () -> answer(made));
        return new Searched(input, Fingerprint.of(made), answer, positions, depth, UserClass.product(sizes));
    }

    private Number answer(Object input) {
        long loadedOnce = Fingerprint.of(input);
        Recurrence<Object> recurrence = UserClass.instantiate(user.subclass(SUFFIX));
        Traced traced = (Traced) recurrence;
        recurrence.load(input);
        Map<String, Long> loaded = user.stateOf(recurrence);
        traced.sendCallsTo(arguments ->
                solved == 0 && path.isEmpty() ? first(traced, arguments, loaded) : call(traced, arguments));
        Number answer = LayoutSolver.plain(recurrence.answer());

        user.require(Fingerprint.of(input) == loadedOnce, "it changes its input, which is solved again and again");
        for (Sample sample : List.copyOf(samples)) {
            callsMade = 0;
            long again = Fingerprint.of(traced.evaluateUnmemoised(sample.arguments.toLongArray()));
            user.require(
                    again == sample.result && callsMade == sample.calls,
                    user.method.getName() + " keeps state: " + user.call(sample.arguments.toLongArray())
                            + " does not do the same a second time");
        }
        return answer;
    }

    private @Nullable Object first(Traced traced, long[] arguments, Map<String, Long> loaded) {
        Map<String, Long> before = user.stateOf(traced);
        changedField(loaded, before).ifPresent(calls::noteSetLate);
        Object result = call(traced, arguments);
        Optional<String> changed = changedField(before, user.stateOf(traced));
        if (changed.isPresent()) {
            throw user.mistake(user.method.getName() + " keeps state: it changes the field " + changed.get());
        }
        return result;
    }

    private static Optional<String> changedField(Map<String, Long> before, Map<String, Long> after) {
        return before.keySet().stream()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .findFirst();
    }

    private @Nullable Object call(Traced traced, long[] arguments) {
        callsMade++;
        boolean inside = isInside(arguments);
        if (!path.isEmpty()) {
            long[] caller = path.get(path.size() - 1);
            if (!isInside(caller)) {
                throw mistake("the sizes " + Arrays.toString(sizes) + " are too small: " + user.call(caller)
                        + " lies outside them, and is no base case");
            }
            if (inside) {
                calls.note(caller, arguments);
            }
        }
        if (!inside) {
            return evaluate(traced, arguments);
        }
        long key = keyOf(arguments);
        @Nullable Object[] page = memo.pageOf(key);
        int place = Solved.placeOf(key);
        Object known = page[place];
        if (known == OPEN) {
            throw mistake("the calls form a cycle: " + cycleTo(arguments));
        }
        if (known != null) {
            return known == NULL ? null : known;
        }
        page[place] = OPEN;
        positions++;
        Object result = evaluate(traced, arguments);
        page[place] = result == null ? NULL : result;
        return result;
    }

    private @Nullable Object evaluate(Traced traced, long[] arguments) {
        path.add(arguments);
        depth = Math.max(depth, path.size());
        if (depth > DEEPEST || positions > GaveUpException.MOST_POSITIONS) {
            throw mistake(String.format(
                    Locale.ROOT,
                    "the search passes the limit of %,d %s at %s; make the inputs smaller",
                    depth > DEEPEST ? DEEPEST : GaveUpException.MOST_POSITIONS,
                    depth > DEEPEST ? "open calls" : "positions",
                    user.call(arguments)));
        }
        int callersCalls = callsMade;
        callsMade = 0;
        Object result = traced.evaluateUnmemoised(arguments);
        path.remove(path.size() - 1);
        if (solved++ == nextSample) {
            nextSample += 1 + nextSample / 16;
            samples.add(new Sample(LongList.of(arguments), Fingerprint.of(result), callsMade));
        }
        if (result == null) {
            calls.noteNull();
        }
        callsMade = callersCalls;
        return result;
    }

    private boolean isInside(long[] arguments) {
        for (int i = 0; i < sizes.length; i++) {
            if (arguments[i] < 0 || arguments[i] >= sizes[i]) {
                return false;
            }
        }
        return true;
    }

    private long keyOf(long[] arguments) {
        if (wide) {
            return wideKeys.computeIfAbsent(LongArrayList.wrap(arguments), unseen -> (long) wideKeys.size());
        }
        long key = 0;
        for (int i = 0; i < sizes.length; i++) {
            key = key * sizes[i] + arguments[i];
        }
        return key;
    }

    private String cycleTo(long[] arguments) {
        List<String> cycle = path.stream()
                .dropWhile(open -> !Arrays.equals(open, arguments))
                .map(user::call)
                .toList();
        return String.join(" -> ", cycle.subList(0, Math.min(cycle.size(), MOST_CALLS_SHOWN)))
                + (cycle.size() > MOST_CALLS_SHOWN ? " -> ... -> " : " -> ")
                + user.call(arguments);
    }

    private BadInputException mistake(String cause) {
        return user.mistake(cause, new Throwable());
    }
}
