package solitairebench.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/** Runs a benchmark: checks every cell, then measures them in rounds, so that drift hits all alike. */
public final class Launcher {
    private static final double CHECK_SECONDS = 0.8;
    private static final double JVM_SECONDS = 0.6;

    /** Ctrl-C reaches a child first. Waiting this long keeps its death from being recorded as a crash. */
    private static final long INTERRUPT_GRACE_MILLIS = 300;

    /** A finished run. {@code failed} is set if any strategy was wrong, crashed or hung. */
    public record Outcome(Path folder, boolean failed) {}

    /** Round 0 holds the checks of plug-ins. */
    private record Step(int round, Cell cell, double seconds, Consumer<Cell> action) {}

    private final List<Cell> cells;
    private final JmhSettings settings;
    private final RunWriter writer;
    private final Output output;
    private final List<Step> steps = new ArrayList<>();

    private Launcher(List<Cell> cells, JmhSettings settings, RunWriter writer, Output output) {
        this.cells = cells;
        this.settings = settings;
        this.writer = writer;
        this.output = output;
    }

    @SuppressWarnings("try") // The lock is held, not used.
    public static Outcome run(Request request, Output output) {
        var settings = new JmhSettings(request.jmhOptions());
        if (request.out() != null) {
            RunWriter.requireUnused(request.out());
        }
        Machine machine = Machine.current(settings.jvmFlags(), settings.collector());
        String classPath = System.getProperty("java.class.path");
        try (JmhLock lock = JmhLock.acquire();
                Scratch scratch = new Scratch()) {
            // JMH builds each fork's class path from this property and from nothing else.
            request.plugins()
                    .forEach(jar -> System.setProperty(
                            "java.class.path",
                            System.getProperty("java.class.path") + File.pathSeparator + jar.toAbsolutePath()));
            List<Cell> cells = Planner.plan(request, output, scratch.path());
            var launcher = new Launcher(cells, settings, new RunWriter(request, machine), output);
            scratch.onInterrupt(launcher::interrupted);
            launcher.schedule(scratch.path());
            return launcher.measure();
        } catch (IOException e) {
            throw BadInputException.of(System.getProperty("java.io.tmpdir"), e);
        } finally {
            System.setProperty("java.class.path", classPath);
        }
    }

    private void schedule(Path scratch) {
        var probes = new Probes(settings.jvmFlags(), scratch, writer.log());
        var forks = new JmhForks(settings, writer.log());
        for (Cell cell : cells) {
            if (cell.isPlugin()) {
                if (steps.stream().noneMatch(step -> step.cell.sameStrategy(cell))) {
                    steps.add(new Step(0, cell, 5 * CHECK_SECONDS, probes::checkContract));
                }
                steps.add(new Step(0, cell, CHECK_SECONDS, probes::check));
            }
            for (int round = 1; round <= settings.forks(cell); round++) {
                if (round <= cell.effort().coldJvms()) {
                    double seconds = JVM_SECONDS + cell.effort().coldMillis() / 1e3;
                    steps.add(new Step(round, cell, seconds, probes::timeFromCold));
                }
                double seconds = JVM_SECONDS + settings.forkTime(cell).toMillis() / 1e3;
                steps.add(new Step(round, cell, seconds, forks::runOne));
            }
        }
        steps.sort(Comparator.comparingInt(Step::round));
    }

    private Outcome measure() {
        cells.stream().filter(Cell::hasFailed).toList().forEach(this::disqualify);
        writer.save(cells, 0, false);
        int rounds = steps.get(steps.size() - 1).round;
        output.tell("Measuring " + cells.stream().filter(Cell::isLive).count() + " cell(s) in " + rounds
                + " round(s) into " + writer.path());
        var progress = new Progress(output);
        double done = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.cell.isLive()) {
                String stage = step.round == 0 ? "checking" : "round " + step.round + " of " + rounds + ":";
                progress.show(stage + " " + step.cell.title(), done, plannedSecondsFrom(i));
                step.action.accept(step.cell);
                if (step.cell.hasFailed()) {
                    disqualify(step.cell);
                }
                done += step.seconds;
            }
            boolean last = i + 1 == steps.size();
            if (last || steps.get(i + 1).round != step.round) {
                writer.save(cells, step.round, last);
            }
        }
        return new Outcome(writer.path(), cells.stream().anyMatch(Cell::hasFailed));
    }

    private double plannedSecondsFrom(int index) {
        return steps.stream()
                .skip(index)
                .filter(step -> step.cell.isLive())
                .mapToDouble(Step::seconds)
                .sum();
    }

    /** A strategy that fails anywhere is ranked nowhere. */
    private void disqualify(Cell cell) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERRUPT_GRACE_MILLIS));
        output.error(cell.title() + " failed: " + cell.info().detail());
        cells.stream()
                .filter(other -> other.sameStrategy(cell) && other.isLive())
                .forEach(other -> other.set(RunInfo.Status.FAILED, "see " + cell.workload.name()));
    }

    private void interrupted() {
        int kept = writer.stop();
        JmhForks.killChildren();
        output.tell("Interrupted. " + writer.path() + " keeps " + kept + " finished round(s); report reads it.");
    }
}
