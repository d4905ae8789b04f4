package solitairebench.layouts;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import solitairebench.recurrence.Recurrence;
import solitairebench.search.Unpruned;
import solitairebench.strategy.Solver;

/** The strategy of a subclass that the suite has written, or of one that it could not write. */
record WrittenLayout(Layout layout, RecurrencePuzzle puzzle) implements Unpruned<Case> {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    @Override
    public String id() {
        return layout.id();
    }

    @Override
    public String description() {
        return layout.description;
    }

    @Override
    public boolean parallel() {
        return layout == Layout.FORK_JOIN;
    }

    @Override
    public double shareFilled() {
        return layout.fillsTable() ? 1 : 0;
    }

    @Override
    public Solver<Case> newSolver(int threads) {
        Class<?> type = puzzle.user().subclass(layout.suffix);
        return new LayoutSolver(
                puzzle.user(), () -> parallel() ? UserClass.instantiate(type, threads) : UserClass.instantiate(type));
    }

    @Override
    public Optional<String> declines(Case input) {
        // Whoever times it asks this first.
        puzzle.user().inputOf(input);
        if (layout.isMap()) {
            return Optional.empty();
        }
        double entries = puzzle.tableSize(input);
        if (entries > LONGEST_ARRAY
                || entries * Slot.of(puzzle.user().method, false).bytes()
                        > Runtime.getRuntime().maxMemory() / 2.0) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "its table of %.3g entries does not fit in %s",
                    entries,
                    entries > LONGEST_ARRAY ? "an array" : "half the heap"));
        }
        return Optional.ofNullable(puzzle.findings().refusals().get(id()))
                .or(() -> layout.fillsTable() ? tryLoops(input) : Optional.empty());
    }

    /**
     * The study saw only reachable positions, and the loops meet all. Where they fail, the written file falls back on
     * recursion, and that must not be timed under their name.
     */
    private Optional<String> tryLoops(Case input) {
        UserClass user = puzzle.user();
        Recurrence<Object> loops = UserClass.instantiate(user.subclass(Layout.BOTTOM_UP.suffix));
        new LayoutSolver(user, () -> loops).solveExactly(input);
        List<?> fields = Arrays.stream(loops.getClass().getDeclaredFields())
                .map(field -> Fingerprint.read(field, loops))
                .toList();
        // They are found by their types, as a parameter of the user's may have taken their names.
        return fields.stream()
                .filter(Throwable.class::isInstance)
                .map(Throwable.class::cast)
                .map(thrown -> user.method.getName() + " throws "
                        + thrown.getClass().getSimpleName()
                        + user.lineOf(thrown).map(line -> " in line " + line).orElse("")
                        + " on a position that is never reached")
                .findFirst()
                .or(() -> Optional.of("no order of loops fits the calls of all positions")
                        .filter(reason ->
                                fields.stream().anyMatch(field -> field instanceof Map<?, ?> rest && !rest.isEmpty())));
    }
}
