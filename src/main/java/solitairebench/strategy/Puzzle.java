package solitairebench.strategy;

import java.util.List;

/** What the harness needs to know of any search: one of the two puzzles, or a user's recurrence. Internal. */
public interface Puzzle<I> {
    /**
     * What it is called.
     *
     * @param title its name for people
     * @param rules a sentence or two, for a reader who has never met it
     * @param sharesMemo whether inputs solved together may share a memo, which makes a user's whole file one operation
     */
    record About(String name, String title, String rules, String inputNoun, boolean sharesMemo) {}

    About about();

    List<Workload<I>> workloads();

    /** The inverse of an input's {@code toString}, which is one line. */
    I parse(String line);

    /** What a plug-in implements or extends. */
    Class<?> pluginType();

    /** The strategy of a class of that type. */
    Strategy<I> adopt(Class<?> plugin) throws ReflectiveOperationException;

    default String name() {
        return about().name();
    }

    /** Returns a key that is equal for inputs of one size, which fit one table. */
    default String sizeOf(I input) {
        return "";
    }
}
