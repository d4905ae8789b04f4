package solitairebench.bench.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.CellSpec;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.FindAnswers;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.StopException;
import solitairebench.compiling.Javac;
import solitairebench.layouts.Findings;
import solitairebench.layouts.RecurrencePuzzle;
import solitairebench.layouts.studying.Driver;
import solitairebench.results.JvmFlags;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.search.Unpruned;
import solitairebench.strategy.Workload;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.BadInputException;
import solitairebench.text.Messages;
import solitairebench.text.Output;

/** Turns a request into a plan. Nothing is timed yet, so workloads are prepared side by side. */
public final class Planner {
    /** What the plain search of one workload may need. */
    private static final long BYTES_PER_WORKLOAD = 320L << 20;

    private final Request request;
    private final Prober prober;
    private final Output output;
    private final List<Jvm> jvms;
    private final Suites suites;
    private final Roster roster;
    private final Selection selection;
    private final List<Entrant> entered = new ArrayList<>();
    private final List<Supplier<List<Cell>>> jobs = new ArrayList<>();

    private Planner(Request request, JmhSettings jmh, Prober prober, Output output) {
        this.request = request;
        this.prober = prober;
        this.output = output;

        Stream<String> stack =
                request.recurrence().sources().stream().limit(1).map(file -> "-Xss" + (Driver.STACK_BYTES >> 20) + "m");
        this.jvms = Jvm.of(
                request.jvms(), Stream.concat(stack, jmh.jvmFlags().stream()).toList(), prober);
        var compiling = new UserCompiler(
                prober,
                new Javac(jvms.stream()
                        .mapToInt(jvm -> jvm.facts().feature())
                        .min()
                        .orElseThrow()));
        this.suites = compiling.suites(request.recurrence(), request.workloads(), request.seed());
        this.roster = Roster.of(request, suites, compiling, output);
        this.selection =
                new Selection(request, request.recurrence().isEmpty() ? request.suites() : suites.all(), roster);
    }

    public static Plan plan(Request request, Prober prober, Output output) {
        var jmh = new JmhSettings(request.jmhOptions());
        if (request.time() != null && jmh.forks().isPresent()) {
            throw new BadInputException("--time and JMH's -f both set the number of rounds; give one of them");
        }
        var planner = new Planner(request, jmh, prober, output);
        Jvm first = planner.jvms.get(0);
        Machine machine = Machine.running(
                first.facts().jdk(), first.recordedFlags(), first.facts().collector());
        List<Cell> cells = planner.cells();
        boolean paired = !request.sequential() && jmh.whyNotPaired().isEmpty();
        return new Plan(
                request,
                jmh,
                machine,
                planner.jvms,
                cells,
                paired,
                planner.notes(jmh, cells, machine.cores()),
                planner.roster.leftOut(),
                planner.suites.found());
    }

    private List<String> notes(JmhSettings jmh, List<Cell> cells, int cores) {
        List<String> notes = new ArrayList<>(suites.found().map(Findings::notes).orElse(List.of()));
        jmh.whyNotPaired()
                .filter(reason -> !request.sequential())
                .ifPresent(
                        reason -> notes.add("Forks run one after another (--sequential), because of " + reason + "."));
        if (!request.sequential() && jvms.stream().anyMatch(jvm -> jvm.mostAtOnce() < 2)) {
            notes.add("Two whole heaps do not fit in this machine's memory, so the system may kill a fork."
                    + " Pass --sequential, or a smaller heap with -- -jvmArgs -Xmx256m.");
        }
        int threads = cells.stream().mapToInt(Cell::threads).max().orElse(1);
        if (threads > cores) {
            notes.add("This machine has " + cores + " core(s), so " + threads
                    + " threads share them and can gain nothing more.");
        }
        if (jmh.hasProfiler(JmhSettings.JFR)
                && prober.scratch().path().toString().contains(" ")) {
            notes.add("JMH's jfr profiler writes no file, as java.io.tmpdir holds a space. Use --profile instead.");
        }
        List<String> unshared = InspectJvm.ownFlags().stream()
                .filter(flag ->
                        jvms.stream().noneMatch(jvm -> jvm.facts().flags().contains(flag)))
                .toList();
        if (!unshared.isEmpty()) {
            output.note("The launcher's own flags " + JvmFlags.shown(unshared)
                    + " do not reach the forks; pass flags with --jvm, or after -- with -jvmArgs.");
        }
        return notes;
    }

    private List<Cell> cells() {
        selection.suites().forEach(suite -> add(suite));
        selection.requireAnswerable(entered);
        Runtime launcher = Runtime.getRuntime();
        return ParallelJobs.results(mostAtOnce(launcher.availableProcessors(), launcher.maxMemory()), jobs.stream())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** A container may have many cores and little memory. */
    static int mostAtOnce(int cores, long heapBytes) {
        return (int) Math.max(1, Math.min(cores, heapBytes / BYTES_PER_WORKLOAD));
    }

    private <I> void add(Suite<I> suite) {
        List<Entrant> entrants = selection.entrantsOf(suite);
        if (entrants.isEmpty()) {
            return;
        }
        if (request.input() != null) {
            Inputs<I> own = Inputs.fromFile(suite, request.input(), output);
            add(() -> completed(own.prepare(prober.scratch().path())), suite, false, entrants);
        }
        suite.puzzle().workloads().stream()
                .filter(selection::isWanted)
                .forEach(workload ->
                        add(() -> prepare(suite, workload), suite, workload.is(WorkloadRole.THREADS), entrants));
    }

    private void add(Supplier<PreparedWorkload> contest, Suite<?> suite, boolean threadStudy, List<Entrant> entrants) {
        entered.addAll(entrants);
        jobs.add(() -> cellsOf(contest.get(), suite, threadStudy && request.preset() == Preset.FULL, entrants));
    }

    private <I> PreparedWorkload prepare(Suite<I> suite, Workload<I> workload) {
        return suite.puzzle() instanceof RecurrencePuzzle recurrence
                ? StudiedInputs.prepare(
                        suite,
                        workload,
                        recurrence.sample(workload.name()),
                        prober.scratch().path())
                : completed(Inputs.generated(suite, workload, request.seed())
                        .prepare(prober.scratch().path()));
    }

    /** Adds the answers that the plain search could not find. */
    private PreparedWorkload completed(PreparedWorkload contest) {
        RunInfo.WorkloadInfo info = contest.info();
        try {
            if (contest.searched() < info.operations()) {
                Messages.write(
                        CellSpec.answersIn(prober.scratch().path(), info.puzzle(), info.name()),
                        prober.ask(
                                Jvm.ownJava(),
                                List.of(),
                                new FindAnswers(contest.assignment(Origin.THIS_BUILD, "", 1, false))));
            }
        } catch (StopException noMoreAreKnown) {
            // Each solver is then held to its own first answers, and its row says so where there are none.
        }
        return contest;
    }

    private List<Cell> cellsOf(PreparedWorkload contest, Suite<?> suite, boolean threadStudy, List<Entrant> entrants) {
        List<Cell> cells = new ArrayList<>();
        for (Jvm jvm : jvms) {
            for (Entrant entrant : entrants) {
                ThreadCounts counts = entrant.parallel()
                        ? ThreadCounts.of(
                                request.threads(), threadStudy, jvm.facts().processors())
                        : ThreadCounts.of(List.of(), false, 1);
                Long visited = positionsVisited(entrant, suite, contest.info());
                counts.all()
                        .forEach(count ->
                                cells.add(new Cell(contest, entrant, jvm, count, count != counts.usual(), visited)));
            }
        }
        return cells;
    }

    /** A recursion visits what is reachable, and a table what it fills. Null for a strategy that is neither. */
    private static @Nullable Long positionsVisited(Entrant entrant, Suite<?> suite, RunInfo.WorkloadInfo workload) {
        if (entrant.side() == Side.OLD
                || !(suite.catalogue().find(entrant.id()).orElse(null) instanceof Unpruned<?> classic)) {
            return null;
        }
        boolean table = classic.shareFilled() > 0;
        Double each = table ? workload.tableFilled() : workload.positionsPerInput();
        return each == null ? null : Math.round(table ? each : each * workload.batchSize());
    }
}
