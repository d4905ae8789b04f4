package solitairebench.pebble;

import static solitairebench.strategy.WorkloadRole.CROSSOVER;
import static solitairebench.strategy.WorkloadRole.SCALE_ONLY;
import static solitairebench.strategy.WorkloadRole.THREADS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import solitairebench.strategy.Workload;

/** The boards that Pebble Solitaire is measured on. An operation is one batch. Internal. */
public final class PebbleWorkloads {
    private static final String SHORT_BOARDS = "cavities in each of ten boards";
    private static final String LONG_BOARDS = "cavities in one board";

    private PebbleWorkloads() {}

    static List<Workload<Board>> all() {

        List<Workload<Board>> workloads = new ArrayList<>(List.of(
                batches("judge-12", 1024, 10, 12).at(SHORT_BOARDS, 12),
                batches("judge-23", 1024, 10, 23).at(SHORT_BOARDS, 23).as(CROSSOVER),
                batches("bulk-23", 1, 100_000, 23).as(CROSSOVER, THREADS),
                batches("long", 16, 1, 100_000).at(LONG_BOARDS, 100_000)));
        for (int length : new int[] {8, 18, 26, 32}) {
            workloads.add(batches("length-" + length, 1024, 10, length)
                    .at(SHORT_BOARDS, length)
                    .as(SCALE_ONLY));
        }
        for (int length : new int[] {1_000, 10_000, 1_000_000}) {
            workloads.add(batches("length-" + length, Math.max(4, 1_600_000 / length), 1, length)
                    .at(LONG_BOARDS, length)
                    .as(SCALE_ONLY));
        }
        for (int boards : new int[] {4, 25, 1_000, 3_000, 10_000}) {
            workloads.add(batches("boards-" + boards, Math.max(1, 3_000 / boards), boards, 23)
                    .as(SCALE_ONLY, CROSSOVER));
        }
        return workloads;
    }

    /** A board with each cavity filled with probability one half. */
    public static Board randomBoard(Random random, int length) {
        var pebbles = new BitSet(length);
        for (int i = 0; i < length; i++) {
            pebbles.set(i, random.nextBoolean());
        }
        return new Board(length, pebbles);
    }

    private static Workload<Board> batches(String name, int batches, int boards, int length) {
        String description = String.format(
                Locale.ROOT,
                "%,d batch%s of %,d board%s of %,d cavities",
                batches,
                batches == 1 ? "" : "es",
                boards,
                boards == 1 ? "" : "s",
                length);
        return Workload.of(name, description, batches, boards, random -> () -> randomBoard(random, length));
    }
}
