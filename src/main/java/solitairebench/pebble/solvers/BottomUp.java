package solitairebench.pebble.solvers;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.pebble.Board;
import solitairebench.pebble.Jumps;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.strategy.Solver;

/**
 * {@code bottom-up}: the array of {@code packed-array} without the recursion. It solves every board of a length, from the
 * fewest pebbles up. With {@link ForkJoin} to run the levels, this is {@code fork-join}.
 *
 * <p>The first board of a length pays for the whole table and every later one is a lookup, so it suits only batches
 * that would reach a good part of the table anyway.
 */
final class BottomUp implements Solver<Board> {
    private final LevelRunner runner;
    private final Jumps jumps = new Jumps();
    private final @Nullable Table[] byLength = new Table[Integer.SIZE];
    private final BitSet lengthsFilled = new BitSet();

    BottomUp(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public void reset() {
        lengthsFilled.clear();
    }

    @Override
    public double solve(Board board) {
        int length = board.length();
        long start = jumps.start(board);
        Table table = byLength[length];
        if (table == null) {
            table = new Table(length);
            byLength[length] = table;
        }
        if (!lengthsFilled.get(length)) {
            runner.run(table, table.levels, table.order.rows());
            lengthsFilled.set(length);
        }
        return table.memo[(int) start];
    }

    @Override
    public void close() {
        runner.close();
    }

    private final class Table implements LevelRunner.Filler {
        final LevelOrder order;
        final int[] levels;
        final byte[] memo;

        Table(int length) {

            order = new LevelOrder(2, length);
            levels = IntStream.rangeClosed(0, length).toArray();
            memo = new byte[1 << length];
        }

        @Override
        public void fill(int level, int row) {
            for (int column : order.columns(level, row)) {
                int position = order.index(row, column);
                memo[position] = (byte) fewest(position);
            }
        }

        private int fewest(long position) {
            int fewest = Jumps.pebbles(position);
            for (var following = jumps.after(position); following.hasNext(); ) {
                fewest = Math.min(fewest, memo[(int) following.next()]);
            }
            return fewest;
        }
    }
}
