package solitairebench.layouts.studying;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Parameter;
import solitairebench.text.Printable;

/**
 * The memo of the traced class, which shares no code with the layouts. As it sees every call, it also finds the mistakes
 * that would make any memo wrong.
 */
public final class Trace {
    private static final int DEEPEST = 1_000_000;
    private static final int MOST_CALLS_SHOWN = 6;

    /** Stands in the memo for a position that is being solved. */
    private static final Object OPEN = new Object();

    static final Object NULL = new Object();

    /** The user's own method, on one position. */
    public interface Body<T extends @Nullable Object> {
        T run() throws Throwable;
    }

    /** The {@code position} is an array of the key's numbers, or of its objects. */
    private record Visit(Method method, Object position, Body<?> body) {
        @Override
        public String toString() {
            return position instanceof long[] numbers
                    ? method.show(numbers)
                    : PagedResults.keyOf(position).stream()
                            .map(part -> Printable.shortened(String.valueOf(part), 30))
                            .collect(joining(", ", method.name() + "(", ")"));
        }
    }

    /** A position that is looked at again, when it must be unchanged and come to the same in as many calls. */
    private record Recheck(Visit visit, long key, @Nullable Object result, long print, int calls) {}

    private final PlainSearch search = PlainSearch.current();
    private final List<Method> methods = search.code().methods();
    private List<PagedResults> memos = newMemos();

    /** The results of the memo before this one, which show whether that work is being repeated. */
    private final Optional<List<PagedResults>> earlier;

    /** While a result is checked, the calls are not the user's own, and so are not counted. */
    private boolean checking;

    private final List<Visit> path = new ArrayList<>();
    private final List<Recheck> samples = new ArrayList<>();
    private final KeyRanges ranges;
    private int started;
    private int solved;
    private int nextSample;
    private int callsMade;

    /** Takes the first and the last value of each whole-number parameter, or nothing. */
    public Trace(long... bounds) {
        this.ranges = KeyRanges.of(methods.get(0).key(), bounds);
        this.earlier = search.opened(this, ranges).map(trace -> trace.memos);
    }

    private List<PagedResults> newMemos() {
        return methods.stream().map(method -> new PagedResults()).toList();
    }

    /** Returns the memo that stands for a field of this object. */
    public static Trace of(Object owner) {
        return PlainSearch.current().traceOf(owner);
    }

    /** Takes the place of a method among those that lead to the search. */
    public static void entered(int caller) {
        PlainSearch.entered(caller);
    }

    /** Makes a memo from the result of {@code sizes()}, which has an entry for every parameter. */
    public static Trace sized(long[] sizes) {
        PlainSearch search = PlainSearch.current();
        Method method = search.code().methods().get(0);
        if (sizes.length != method.parameters().size()) {
            throw search.end("sizes() gives " + Arrays.toString(sizes) + ", but " + method.name() + " has "
                    + method.parameters().size() + " parameter(s)");
        }
        return new Trace(method.key().stream()
                .filter(Parameter::isWhole)
                .flatMapToLong(one -> LongStream.of(0, sizes[method.parameters().indexOf(one)] - 1))
                .toArray());
    }

    /** The {@code method} is its place among the marked ones, and the {@code owner} null for a static one. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each method reads only what it has stored.
    public <T extends @Nullable Object> @Nullable T call(
            int method, @Nullable Object owner, Body<T> body, Object position) {
        var visit = new Visit(methods.get(method), position, body);
        return (T) (path.isEmpty() ? fromOutside(method, owner, visit) : lookUp(method, visit));
    }

    private @Nullable Object fromOutside(int method, @Nullable Object owner, Visit visit) {
        if (search.isPreview()) {
            return lookUp(method, visit);
        }
        search.reuse.noteCall(() -> search.code().outsideCall(visit.method));
        // Looking at all the state is dear, so it is done for ever fewer of the calls from outside.
        boolean looksAtState = Integer.bitCount(++started) == 1 && search.picksForStateCheck();
        Map<String, Long> before = looksAtState ? search.stateOf(owner) : Map.of();
        Object result = lookUp(method, visit);
        checking = true;
        if (started > 1 && search.picksForReplay()) {
            requireSameWhenFresh(method, visit, result);
        }
        if (looksAtState) {
            search.stateOf(owner).forEach((field, print) -> {
                if (!print.equals(before.get(field))) {
                    throw search.end(visit.method.name() + " keeps state: it changes the field " + field);
                }
            });
            List.copyOf(samples).forEach(this::requireUnchanged);
        }
        checking = false;
        return result;
    }

    /** The reference shares nothing: it is the plain method, under a memo that has never been used. */
    private void requireSameWhenFresh(int method, Visit visit, @Nullable Object shared) {
        List<PagedResults> kept = memos;
        memos = newMemos();
        Object fresh = lookUp(method, visit);
        memos = kept;
        if (Fingerprint.of(fresh) != Fingerprint.of(shared)) {
            throw search.endAt(
                    search.code().outsideCall(visit.method),
                    visit + " is " + Printable.shortened(String.valueOf(fresh), 40) + ", but the shared memo gives "
                            + Printable.shortened(String.valueOf(shared), 40)
                            + ": a stored result, or something that the search reads, has changed since an earlier call, so the promise of lives = "
                            + search.code().lifetime() + " does not hold");
        }
    }

    private void requireUnchanged(Recheck sample) {
        if (Fingerprint.of(sample.result) != sample.print || Fingerprint.of(sample.visit.position) != sample.key) {
            throw search.end("a caller changes the stored result or the key of " + sample.visit + "; change a copy");
        }
        path.add(sample.visit);
        callsMade = 0;
        if (Fingerprint.of(run(sample.visit.body)) != sample.print || callsMade != sample.calls) {
            throw search.end(sample.visit.method.name() + " keeps state: " + sample.visit
                    + " does not do the same a second time");
        }
        path.clear();
    }

    private @Nullable Object lookUp(int method, Visit visit) {
        callsMade++;
        boolean inside = ranges.holds(visit.position);
        if (!path.isEmpty()) {
            Visit caller = path.get(path.size() - 1);
            if (!ranges.holds(caller.position)) {
                throw search.end("the ranges " + ranges + " are too small: " + caller
                        + " lies outside them, and is no base case");
            }
            if (checking) {
                search.replayed();
            } else {
                search.called(caller.position, inside ? visit.position : null, ranges);
            }
        }
        if (!inside) {
            return evaluate(visit);
        }
        long number = PagedResults.numberOf(visit.position);
        @Nullable Object[] page = memos.get(method).pageOf(visit.position, number);
        int place = PagedResults.placeOf(number);
        Object known = page[place];
        if (known == OPEN) {
            throw search.end("the calls form a cycle: " + cycleTo(visit));
        }
        if (known != null) {
            if (!checking) {
                search.reuse.noteReadAgain();
            }
            return known == NULL ? null : known;
        }
        if (!checking) {
            search.reached(visit, path.size() + 1);
        }
        page[place] = OPEN;
        try {
            Object result = evaluate(visit);
            known = result == null ? NULL : result;
            if (!checking) {
                search.reuse.noteSolved();
                if (earlier.isPresent() && isSame(earlier.get().get(method).peek(visit.position, number), known)) {
                    search.reuse.noteSolvedAgain();
                }
            }
            return result;
        } finally {
            page[place] = known;
        }
    }

    /** An object of the user's own class is not asked, since comparing it may walk a tree that shares its branches. */
    private static boolean isSame(@Nullable Object earlier, Object known) {
        return earlier != null
                && (!(known instanceof Number || known instanceof Boolean || known instanceof String)
                        || known.equals(earlier));
    }

    private @Nullable Object evaluate(Visit visit) {
        if (path.size() == DEEPEST) {
            throw search.endAtLimit(DEEPEST, "open calls", visit);
        }
        int callersCalls = callsMade;
        callsMade = 0;
        path.add(visit);
        try {
            Object result = run(visit.body);
            if (!checking && solved++ == nextSample && !search.isPreview()) {
                nextSample += 1 + nextSample / 16;
                samples.add(
                        new Recheck(visit, Fingerprint.of(visit.position), result, Fingerprint.of(result), callsMade));
            }
            return result;
        } catch (RuntimeException e) {
            search.threw(e, visit);
            throw e;
        } finally {
            path.remove(path.size() - 1);
            callsMade = callersCalls;
        }
    }

    /** What the user's method throws, its callers have declared. */
    @SuppressWarnings("unchecked")
    static <E extends Throwable> @Nullable Object run(Body<?> body) throws E {
        try {
            return body.run();
        } catch (Throwable thrown) {
            throw (E) thrown;
        }
    }

    private String cycleTo(Visit visit) {
        List<String> cycle = path.stream()
                .dropWhile(
                        open -> !open.method.equals(visit.method) || !Objects.deepEquals(open.position, visit.position))
                .limit(MOST_CALLS_SHOWN + 1)
                .map(Visit::toString)
                .toList();
        return String.join(" -> ", cycle.subList(0, Math.min(cycle.size(), MOST_CALLS_SHOWN)))
                + (cycle.size() > MOST_CALLS_SHOWN ? " -> ... -> " : " -> ")
                + visit;
    }
}
