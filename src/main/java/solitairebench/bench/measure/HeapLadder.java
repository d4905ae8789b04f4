package solitairebench.bench.measure;

import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * Searches for a heap, in MiB, that has been seen to work and has some room to spare, but is at most one and a half
 * times the smallest that works, plus 2.
 */
final class HeapLadder {
    /** What a JVM needs with next to nothing in it. */
    private static final int BARE = 6;

    private static final int LONGEST_STRIDE = 4;

    private HeapLadder() {}

    /** {@code guess} is what the solver's own data may need. Empty if nothing up to {@code most} works. */
    static OptionalInt find(int guess, int most, IntPredicate works) {
        int fails = 2;
        int passes = 0;
        int descents = 0;
        for (int next = even(guess + BARE); ; ) {
            if (works.test(next)) {
                passes = next;
            } else {
                fails = next;
            }
            if (passes > 0 && fails >= enoughToFail(passes)) {
                // Near the limit, where large arrays happen to lie can make a larger heap fail.
                if (works.test(withRoom(passes))) {
                    return OptionalInt.of(withRoom(passes));
                }
                fails = withRoom(passes);
                passes = 0;
            }
            if (passes == 0 && fails >= most) {
                return OptionalInt.empty();
            }
            if (passes == 0) {
                boolean nearGuess = fails < 2 * (guess + BARE);
                next = Math.min(even(most), even(fails * (nearGuess ? 1.25 : LONGEST_STRIDE)));
            } else {
                // The guess is usually close, so one failure just below it ends the search.
                next = descents++ == 0 && fails == 2
                        ? enoughToFail(passes)
                        : Math.min(enoughToFail(passes), even(Math.sqrt((double) fails * passes)));
            }
        }
    }

    private static int withRoom(int mebibytes) {
        return even(mebibytes * 1.1);
    }

    /** The size whose failure shows that a working one, with its room, is within the promise. */
    private static int enoughToFail(int passes) {
        return Math.min(passes - 2, even((withRoom(passes) - 2) / 1.5 - 1));
    }

    /** The JVM rounds its heap up to a multiple of 2 MiB. */
    private static int even(double mebibytes) {
        return 2 * (int) Math.ceil(mebibytes / 2);
    }
}
