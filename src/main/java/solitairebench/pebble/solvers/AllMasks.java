package solitairebench.pebble.solvers;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import solitairebench.pebble.Board;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.search.Search;

/**
 * {@code bottom-up}: no recursion, but every mask of a board's length, in order of pebble count. With {@link ForkJoin}
 * to run the levels, this is {@code fork-join}.
 *
 * <p>The first board of a length pays for the whole table and every later one is a lookup, so it suits only batches
 * that would reach a good part of all masks anyway.
 */
final class AllMasks implements Search<Board> {
    private final LevelRunner runner;
    private final MaskTables tables = new MaskTables();
    private final Map<Integer, Table> byLength = new HashMap<>();
    private final BitSet lengthsFilled = new BitSet();

    AllMasks(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public double solve(Board board) {
        int length = board.length();
        if (!lengthsFilled.get(length)) {
            Table table = byLength.computeIfAbsent(length, this::newTable);
            runner.run(table, table.levels, table.order);
            lengthsFilled.set(length);
        }
        return tables.forLength(length)[(int) board.word(0)];
    }

    private Table newTable(int length) {
        return new Table(tables.forLength(length), length);
    }

    private static final class Table implements LevelRunner.Kernel {
        final byte[] fewest;
        final LevelOrder order;
        final int[] levels;
        final long starts;

        Table(byte[] fewest, int length) {
            this.fewest = fewest;
            order = new LevelOrder(2, length);
            levels = IntStream.rangeClosed(1, length).toArray();
            starts = Jumps.starts(length);
        }

        @Override
        public void fill(int pebbles, int fromHigh, int toHigh) {
            for (int high = fromHigh; high < toHigh; high++) {
                for (int low : order.lows(pebbles, high)) {
                    int mask = high * order.lowCount() + low;
                    int best = pebbles;
                    for (long jumps = Jumps.of(mask, starts); jumps != 0; jumps &= jumps - 1) {
                        best = Math.min(best, fewest[(int) Jumps.after(mask, jumps)]);
                    }
                    fewest[mask] = (byte) best;
                }
            }
        }
    }

    @Override
    public long positionsVisited() {
        return lengthsFilled.stream()
                .mapToObj(length -> requireNonNull(byLength.get(length)))
                .mapToLong(table -> table.order.sizeOf(table.levels))
                .sum();
    }

    @Override
    public void reset() {
        lengthsFilled.clear();
    }

    @Override
    public void close() {
        runner.close();
    }
}
