package solitairebench.patience.solvers;

import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/**
 * {@code bottom-up} on several threads. A move stays in its row or leads to a row with fewer cards, so the rows with as
 * many cards, a <em>level</em>, can be filled at once. They need no locks, and the answer cannot depend on the threads.
 *
 * <p>It divides the time by at most the number of cores, and on a small table waking the threads costs more than they
 * save. Pick it over {@code bottom-up} when you have cores to spare.
 */
public final class ForkJoin implements PatienceStrategy {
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
    public Optional<String> declines(Deal deal) {
        return Moves.tableSize(deal) <= Moves.LARGEST_TABLE
                ? Optional.empty()
                : Optional.of("its table would pass the limit of 20 million entries");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Table(threads);
    }

    /** A row has one combination of the last piles' heights, and a column one of the first piles'. Their sum is a position. */
    private static final class Table implements Solver<Deal> {
        private final Moves moves = new Moves();
        private final ForkJoinPool pool;
        private int piles;
        private int depth;
        private double[] memo = {};
        private long[][] levels = {};

        /** The columns with an even number of cards, and those with an odd one. */
        private final long[][] columns = new long[2][];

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
        public double solve(Deal deal) {
            long start = moves.start(deal);
            if (deal.piles() != piles || deal.depth() != depth) {
                layOut(deal);
            }
            // The whole loop runs in the pool, or this thread would be parked and woken at every level.
            CompletableFuture.runAsync(
                            () -> {
                                for (long[] level : levels) {
                                    inParallel(level.length, row -> fillRow(level[row]));
                                }
                            },
                            pool)
                    .join();
            return memo[moves.index(start)];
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

        /** A move takes two cards, so only every other position can occur. */
        private void fillRow(long row) {
            for (long column : columns[(piles * depth - cards(row)) % 2]) {
                memo[moves.index(row + column)] = chance(row + column);
            }
        }

        private double chance(long position) {
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += memo[moves.index(following.next())];
            }
            return position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
        }

        private void layOut(Deal deal) {
            // The old array is let go first, as the heap may not hold both.
            piles = 0;
            memo = new double[0];
            memo = new double[(int) Moves.tableSize(deal)];
            piles = deal.piles();
            depth = deal.depth();
            int firstPiles = (piles + 1) / 2;
            int width = (int) Math.pow(depth + 1, firstPiles);
            Arrays.setAll(
                    columns,
                    odd -> positions(width, 1)
                            .filter(column -> cards(column) % 2 == odd)
                            .toArray());
            long[] rows = positions(memo.length / width, width).toArray();
            levels = new long[piles / 2 * depth + 1][];
            Arrays.setAll(
                    levels,
                    level -> Arrays.stream(rows)
                            .filter(row -> cards(row) == level)
                            .toArray());
        }

        private LongStream positions(int count, int apart) {
            return IntStream.range(0, count).mapToLong(place -> moves.positionAt(place * apart));
        }

        private int cards(long position) {
            int cards = 0;
            for (int pile = 0; pile < piles; pile++) {
                cards += moves.height(position, pile);
            }
            return cards;
        }

        @Override
        public void close() {
            pool.shutdown();
        }
    }
}
