package solitairebench.pebble.solvers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import solitairebench.pebble.Board;
import solitairebench.pebble.Jumps;
import solitairebench.pebble.PebbleStrategy;
import solitairebench.strategy.Solver;

/**
 * {@code bottom-up} on several threads. A jump removes a pebble, so the boards with as many pebbles, a <em>level</em>,
 * can be solved at once. They need no locks, and the answer cannot depend on the threads.
 *
 * <p>It divides the time by at most the number of cores, and on a small table waking the threads costs more than they
 * save. Pick it over {@code bottom-up} when you have cores to spare.
 */
public final class ForkJoin implements PebbleStrategy {
    private static final int MAX_LENGTH = 26;

    @Override
    public String id() {
        return "fork-join";
    }

    @Override
    public String description() {
        return "No recursion: every position, with the work split over all cores";
    }

    @Override
    public boolean parallel() {
        return true;
    }

    @Override
    public Optional<String> declines(Board board) {
        return board.length() <= MAX_LENGTH
                ? Optional.empty()
                : Optional.of("its table holds boards of up to " + MAX_LENGTH + " cavities, not " + board.length());
    }

    @Override
    public Solver<Board> newSolver(int threads) {
        return new Table(threads);
    }

    /** A position's low bits are its column, and its high bits its row. A list of all by their pebbles would outgrow the table. */
    private static final class Table implements Solver<Board> {
        private final Jumps jumps = new Jumps();
        private final ForkJoinPool pool;
        private final byte[][] byLength = new byte[MAX_LENGTH + 1][0];
        private final BitSet lengthsFilled = new BitSet();
        private byte[] memo = {};
        private int columnBits;

        /** The columns are grouped by their number of pebbles. */
        private int[][] columns = {{0}};

        Table(int threads) {
            // This pool starts no further thread while one waits.
            pool = new ForkJoinPool(
                    threads,
                    ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                    null,
                    false,
                    0,
                    threads,
                    1,
                    full -> true,
                    1,
                    TimeUnit.MINUTES);
        }

        @Override
        public void reset() {
            lengthsFilled.clear();
        }

        @Override
        public double solve(Board board) {
            int length = board.length();
            long start = jumps.start(board);
            if (!lengthsFilled.get(length)) {
                layOut(length);
                // The whole loop runs in the pool, or this thread would be parked and woken at every level.
                CompletableFuture.runAsync(
                                () -> {
                                    for (int pebbles = 0; pebbles <= length; pebbles++) {
                                        fillLevel(pebbles);
                                    }
                                },
                                pool)
                        .join();
                lengthsFilled.set(length);
            }
            return byLength[length][(int) start];
        }

        private void fillLevel(int pebbles) {
            inParallel(memo.length >> columnBits, row -> fillRow(row, pebbles));
        }

        /** A parallel stream would be shorter, but inside a pool it can hang on JDK 17. */
        private void inParallel(int rows, IntConsumer fill) {
            int parts = Math.min(rows, 4 * pool.getParallelism());
            ForkJoinTask.invokeAll(IntStream.range(0, parts)
                    .mapToObj(part -> ForkJoinTask.adapt(() -> {
                        for (int row = rows * part / parts, end = rows * (part + 1) / parts; row < end; row++) {
                            fill.accept(row);
                        }
                    }))
                    .toList());
        }

        /** A method of its own, since a loop that is compiled while it runs can be much slower. */
        private void fillRow(int row, int pebbles) {
            int inColumn = pebbles - Integer.bitCount(row);
            if (inColumn >= 0 && inColumn <= columnBits) {
                for (int column : columns[inColumn]) {
                    int position = (row << columnBits) | column;
                    memo[position] = (byte) fewest(position);
                }
            }
        }

        private int fewest(long position) {
            int fewest = Jumps.pebbles(position);
            for (var following = jumps.after(position); following.hasNext(); ) {
                fewest = Math.min(fewest, memo[(int) following.next()]);
            }
            return fewest;
        }

        private void layOut(int length) {
            if (byLength[length].length == 0) {
                byLength[length] = new byte[1 << length];
            }
            memo = byLength[length];
            if (columnBits != (length + 1) / 2) {
                columnBits = (length + 1) / 2;
                columns = new int[columnBits + 1][];
                Arrays.setAll(
                        columns,
                        pebbles -> IntStream.range(0, 1 << columnBits)
                                .filter(column -> Integer.bitCount(column) == pebbles)
                                .toArray());
            }
        }

        @Override
        public void close() {
            pool.shutdown();
        }
    }
}
