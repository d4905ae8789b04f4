package solitairebench.bench;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import solitairebench.bench.measure.Checking;
import solitairebench.bench.measure.Children;
import solitairebench.bench.measure.ColdStarts;
import solitairebench.bench.measure.HeapSearch;
import solitairebench.bench.measure.JmhLock;
import solitairebench.bench.measure.Profiling;
import solitairebench.bench.measure.Progress;
import solitairebench.bench.measure.Schedule;
import solitairebench.bench.measure.Session;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.Planner;
import solitairebench.bench.plan.Request;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.RunWriter;
import solitairebench.patience.Patience;
import solitairebench.pebble.Pebble;
import solitairebench.text.Output;

/** Runs a benchmark: plan, measure, record. */
public final class Launcher {
    private static final Map<String, String> BENCHMARKS = Map.of(
            Patience.NAME,
            PatienceBenchmark.class.getName() + ".solve",
            Pebble.NAME,
            PebbleBenchmark.class.getName() + ".solve");

    /**
     * A finished run.
     *
     * @param failed whether any strategy was wrong, crashed or hung
     * @param leftOut whether any plug-in could not be loaded
     */
    public record Outcome(Path folder, boolean failed, boolean leftOut) {}

    private Launcher() {}

    /** On Ctrl-C the finished rounds are saved, and their folder goes to {@code afterInterrupt}. */
    @SuppressWarnings("try") // The lock is held, not used.
    public static Outcome run(Request request, Output output, Consumer<Path> afterInterrupt) {
        var clock = new Progress(output);
        RunWriter.requireUnused(request.out());
        try (JmhLock lock = JmhLock.acquire();
                Children children = Children.start()) {
            Plan plan = Planner.plan(request, BENCHMARKS, children, output);
            plan.notes().forEach(note -> output.tell("note: " + note));
            var ledger = new Ledger(plan, output);
            var writer = new RunWriter(plan, ledger, output);
            children.onInterrupt(() -> {
                output.tell("Interrupted. " + writer.path() + " keeps " + writer.stop()
                        + " finished round(s); report reads it.");
                afterInterrupt.accept(writer.path());
            });
            var session = new Session(plan, children, ledger, writer, clock);
            output.tell("Measuring " + plan.cells().size() + " cell(s) into " + writer.path());
            writer.save(false);
            new Checking(session).run();
            new ColdStarts(session).run();
            new HeapSearch(session).run();
            new Schedule(session).run();
            if (request.profile()) {
                new Profiling(session).run();
            }
            writer.save(true);
            return new Outcome(writer.path(), ledger.anyFailed(), plan.leftOut());
        }
    }
}
