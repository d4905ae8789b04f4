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
 * {@code bottom-up} on several threads. A move takes two cards, so the positions with the same number of
 * cards, a <em>level</em>, can be solved at once. They need no locks, and the answer cannot depend on the threads.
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
        private long[] rows = {};

        /** The columns, by their number of cards. A list of all positions by their cards would be half as large as the table. */
        private long[][] columns = {};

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
                                // A move takes two cards, so only every other level can occur.
                                for (int cards = piles * depth % 2; cards <= piles * depth; cards += 2) {
                                    fillLevel(cards);
                                }
                            },
                            pool)
                    .join();
            return memo[moves.index(start)];
        }

        private void fillLevel(int cards) {
            inParallel(rows.length, row -> fillRow(rows[row], cards));
        }

        /** A parallel stream would be shorter, but inside a pool it can hang on JDK 17. */
        private void inParallel(int count, IntConsumer fill) {
            int parts = Math.min(count, 4 * pool.getParallelism());
            ForkJoinTask.invokeAll(IntStream.range(0, parts)
                    .mapToObj(part -> ForkJoinTask.adapt(() -> {
                        for (int row = count * part / parts, end = count * (part + 1) / parts; row < end; row++) {
                            fill.accept(row);
                        }
                    }))
                    .toList());
        }

        /** Solves those positions of a row that have so many cards. */
        private void fillRow(long row, int cards) {
            int inColumn = cards - cards(row);
            if (inColumn >= 0 && inColumn < columns.length) {
                for (long column : columns[inColumn]) {
                    memo[moves.index(row + column)] = chance(row + column);
                }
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
            columns = new long[firstPiles * depth + 1][];
            Arrays.setAll(
                    columns,
                    cards -> positions(width, 1)
                            .filter(column -> cards(column) == cards)
                            .toArray());
            rows = positions(memo.length / width, width).toArray();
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
