package solitairebench.bench;

import java.nio.file.Path;
import java.util.function.Consumer;
import solitairebench.bench.measure.CellChecker;
import solitairebench.bench.measure.Children;
import solitairebench.bench.measure.JmhLock;
import solitairebench.bench.measure.ProfileRecorder;
import solitairebench.bench.measure.QuietLauncher;
import solitairebench.bench.measure.Session;
import solitairebench.bench.measure.UnsafeWarning;
import solitairebench.bench.measure.WallClock;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.Planner;
import solitairebench.bench.plan.Request;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.RunWriter;
import solitairebench.bench.schedule.Scheduler;
import solitairebench.results.Dataset;
import solitairebench.results.RunFolder;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/** Runs a benchmark: plan, measure, record. */
public final class Launcher {

    /**
     * A finished run.
     *
     * @param failed whether any strategy was wrong, crashed or hung
     * @param leftOut whether any plug-in could not be loaded
     */
    public record FinishedRun(Path folder, boolean failed, boolean leftOut) {}

    private Launcher() {}

    /**
     * The run folder goes to {@code provisional} once it holds the first times, and to {@code afterInterrupt} once
     * the finished rounds are saved after Ctrl-C. If a file cannot be written, as on a full disk, the run ends there, and
     * what it has measured goes to {@code unsaved}.
     */
    @SuppressWarnings("try") // The lock is held, not used.
    public static FinishedRun run(
            Request request,
            Output output,
            Consumer<Path> provisional,
            Consumer<Path> afterInterrupt,
            Consumer<Dataset> unsaved) {
        if (request.out() != null) {
            new RunFolder(request.out()).requireUnused();
        }
        UnsafeWarning.silence();
        try (var clock = new WallClock();
                JmhLock lock = JmhLock.acquire();
                Children children = Children.start(clock)) {
            Plan plan = Planner.plan(request, children, output);
            plan.notes().forEach(output::note);
            var ledger = new Ledger(plan, output, children::ruleOutInterrupt);
            var writer = new RunWriter(plan, ledger, output, clock::elapsed);
            children.onInterrupt(() -> {
                output.tell("Interrupted. " + writer.path() + " keeps " + writer.stop()
                        + " finished round(s); report reads it.");
                afterInterrupt.accept(writer.path());
            });
            output.tell("Measuring into " + writer.path());
            writer.save(false);
            var session = new Session(plan, children, ledger, writer, output, provisional);
            try {
                new CellChecker(session).run();
                try (var quiet = new QuietLauncher(children.scratch())) {
                    new Scheduler(plan, ledger, clock, session).run();
                }
                if (request.profile()) {
                    new ProfileRecorder(session).run();
                }
                writer.save(true);
            } catch (BadInputException cannotWrite) {
                writer.unsaved().ifPresent(unsaved);
                throw cannotWrite;
            }
            return new FinishedRun(writer.path(), ledger.anyFailed(), plan.leftOut());
        }
    }
}
