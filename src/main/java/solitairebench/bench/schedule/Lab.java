package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import solitairebench.bench.child.Stop;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.record.Measured;

/** What the {@link Scheduler} has done for it. */
public interface Lab {
    /**
     * A JVM that times one cell. In a paired run it waits after each step: its boot, its cold start, its warm-up and
     * each of its turns. Its methods throw {@link Stop} if it has died, hangs or has answered wrongly.
     */
    interface Fork extends AutoCloseable {
        /** Lets it take its next step, without waiting for that. */
        void proceed();

        /** Returns when it is waiting. */
        void await();

        Duration cpuTime();

        /** Waits for its end. Empty if all its turns are among the {@code spoiled}, which are counted from 0. */
        Optional<Measured> finish(Set<Integer> spoiled);

        @Override
        void close();
    }

    Fork start(Cell cell, Iterations iterations, int round);

    /** Does a step for a cell that is still live. If the step stops, so does the cell. */
    void attempt(Cell cell, Runnable step);

    /** The share of the processors that is busy now. It is asked while no fork is alive. NaN if unknown. */
    double load();

    /** Finds the cells' heaps, for as long as there is time. */
    void findHeaps(BooleanSupplier timeLeft);

    void show(String step);

    void showProvisional();

    void save();
}
