package solitairebench.bench.schedule;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import solitairebench.bench.child.Phase;
import solitairebench.bench.child.StopException;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.record.ForkMeasurement;

/** Starts and checks the JVMs that the {@link Scheduler} asks for. Tests pass a fake. */
public interface ForkLauncher {
    /** A JVM that times one cell. Its methods throw {@link StopException} if it has died, hangs or has answered wrongly. */
    interface RunningFork extends AutoCloseable {
        /** Waits for its end. Empty if all its turns are among the {@code spoiled}, which are counted from 0. */
        Optional<ForkMeasurement> finish(Set<Integer> spoiled);

        @Override
        void close();
    }

    /** A fork that takes turns, and so waits before each {@link Phase}. */
    interface PairedFork extends RunningFork {
        /** Returns, once it is waiting, the phase that comes next. */
        Phase await();

        /** Lets it begin that phase, without waiting for it. */
        void proceed();

        /** Returns nothing where the system does not tell. */
        Optional<Duration> cpuTime();
    }

    RunningFork startAlone(Cell cell, Iterations iterations, int round);

    PairedFork startPaired(Cell cell, Iterations iterations, int round);

    /** Does something timed, and notes whether a CPU quota held it back. */
    void timed(Runnable work);

    /** The share of the processors that is busy now. It is asked while no fork is alive. NaN if unknown. */
    double load();

    /** Finds the cells' heaps, for as long as there is time. */
    void findHeaps(BooleanSupplier timeLeft);

    void show(String step);

    void showProvisional();

    void save();
}
