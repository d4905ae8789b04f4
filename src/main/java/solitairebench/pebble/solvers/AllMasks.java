package solitairebench.pebble.solvers;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import solitairebench.pebble.Board;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.search.Limits;
import solitairebench.strategy.Solver;

/**
 * No recursion: every mask of a board's length, in order of pebble count. With a pool to run each level, this is
 * {@code fork-join}, and otherwise {@code bottom-up}.
 *
 * <p>The first board of a length pays for the whole table and every later one is a lookup, so it suits only batches
 * that would reach a good part of all masks anyway.
 */
final class AllMasks implements Solver<Board> {
    private final LevelRunner runner;
    private final MaskTables tables = new MaskTables();
    private final Map<Integer, LevelOrder> orders = new HashMap<>();
    private final BitSet lengthsFilled = new BitSet();

    AllMasks(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public double solve(Board board) {
        Limits.require(MaskTables.declines(board));
        int length = board.length();
        byte[] table = tables.forLength(length);
        if (!lengthsFilled.get(length)) {
            LevelOrder order = orders.computeIfAbsent(length, digits -> new LevelOrder(2, digits));
            var kernel = new Filler(table, order, Jumps.starts(length));
            for (int pebbles = 1; pebbles <= length; pebbles++) {
                runner.run(kernel, pebbles, order);
            }
            lengthsFilled.set(length);
        }
        return table[(int) board.word(0)];
    }

    @Override
    public void reset() {
        lengthsFilled.clear();
    }

    @Override
    public void close() {
        runner.close();
    }

    private static final class Filler implements LevelRunner.Kernel {
        private final byte[] table;
        private final LevelOrder order;
        private final long starts;

        Filler(byte[] table, LevelOrder order, long starts) {
            this.table = table;
            this.order = order;
            this.starts = starts;
        }

        @Override
        public void fill(int pebbles, int fromHigh, int toHigh) {
            for (int high = fromHigh; high < toHigh; high++) {
                for (int low : order.lows(pebbles, high)) {
                    int mask = high * order.lowCount() + low;
                    int fewest = pebbles;
                    for (long jumps = Jumps.of(mask, starts); jumps != 0; jumps &= jumps - 1) {
                        fewest = Math.min(fewest, table[(int) Jumps.after(mask, jumps)]);
                    }
                    table[mask] = (byte) fewest;
                }
            }
        }
    }
}
