package solitairebench.search;

/**
 * Lists the numbers of a fixed radix and width by digit sum, which is the total height of a deal's piles or the
 * pebbles on a board. Storing the whole order would take more room than the table that it fills. So a number is split
 * into a high and a low half, and only the low halves are listed: a level is then each high half joined with the low
 * halves that make up its sum, which also walks the table forwards.
 */
public final class LevelOrder {
    private static final int[] NONE = {};

    private final int lowDigits;
    private final int lowCount;
    private final int[] highSums;
    private final int[][] lowsBySum;

    public LevelOrder(int radix, int digits) {
        lowDigits = (digits + 1) / 2;
        highSums = digitSums(radix, digits - lowDigits);
        int[] lowSums = digitSums(radix, lowDigits);
        lowCount = lowSums.length;
        int[] sizes = new int[lowDigits * (radix - 1) + 1];
        for (int sum : lowSums) {
            sizes[sum]++;
        }
        lowsBySum = new int[sizes.length][];
        for (int sum = 0; sum < sizes.length; sum++) {
            lowsBySum[sum] = new int[sizes[sum]];
        }
        for (int low = lowCount - 1; low >= 0; low--) {
            lowsBySum[lowSums[low]][--sizes[lowSums[low]]] = low;
        }
    }

    public int lowDigits() {
        return lowDigits;
    }

    /** A number is {@code high * lowCount() + low}. */
    public int lowCount() {
        return lowCount;
    }

    public int highCount() {
        return highSums.length;
    }

    /** The low halves that join {@code high} on this level, ascending. The caller must not change them. */
    public int[] lows(int level, int high) {
        int sum = level - highSums[high];
        return sum >= 0 && sum < lowsBySum.length ? lowsBySum[sum] : NONE;
    }

    /** How many numbers these levels hold. */
    public long sizeOf(int[] levels) {
        long size = 0;
        for (int level : levels) {
            for (int high = 0; high < highCount(); high++) {
                size += lows(level, high).length;
            }
        }
        return size;
    }

    private static int[] digitSums(int radix, int digits) {
        int[] sums = new int[(int) Math.pow(radix, digits)];
        for (int number = 1; number < sums.length; number++) {
            sums[number] = sums[number / radix] + number % radix;
        }
        return sums;
    }
}
