package solitairebench.bench.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.InspectJvm;
import solitairebench.results.JvmFlags;
import solitairebench.results.Machine;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/** Turns a request into a plan. Nothing is timed yet, so workloads are prepared side by side. */
public final class Planner {
    /** What the plain search of one workload may need. */
    private static final long BYTES_PER_WORKLOAD = 320L << 20;

    private final Request request;
    private final Prober prober;
    private final Output output;
    private final List<Jvm> jvms;
    private final Roster roster;
    private final Selection selection;
    private final List<Entrant> entered = new ArrayList<>();
    private final List<Supplier<List<Cell>>> jobs = new ArrayList<>();

    private Planner(Request request, JmhSettings jmh, Prober prober, Output output) {
        this.request = request;
        this.prober = prober;
        this.output = output;
        this.jvms = Jvm.of(request.jvms(), jmh.jvmFlags(), prober);
        this.roster = Roster.of(request, prober, output);
        this.selection = new Selection(request, roster);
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
                planner.roster.leftOut());
    }

    private List<String> notes(JmhSettings jmh, List<Cell> cells, int cores) {
        List<String> notes = new ArrayList<>();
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
        request.suites().forEach(suite -> add(suite));
        selection.requireAnswerable(entered);
        Runtime launcher = Runtime.getRuntime();
        return SideBySide.results(mostAtOnce(launcher.availableProcessors(), launcher.maxMemory()), jobs.stream())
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
            add(() -> own, entrants);
        }
        suite.puzzle().workloads().stream()
                .filter(selection::isWanted)
                .forEach(workload -> add(() -> Inputs.generated(suite, workload, request.seed()), entrants));
    }

    private void add(Supplier<Inputs<?>> inputs, List<Entrant> entrants) {
        entered.addAll(entrants);
        jobs.add(() -> cellsOf(inputs.get(), entrants));
    }

    private List<Cell> cellsOf(Inputs<?> inputs, List<Entrant> entrants) {
        Contest contest = inputs.prepare(prober);
        boolean study = request.preset() == Preset.FULL && inputs.workload().is(WorkloadRole.THREADS);
        List<Cell> cells = new ArrayList<>();
        for (Jvm jvm : jvms) {
            for (Entrant entrant : entrants) {
                ThreadCounts counts = entrant.parallel()
                        ? ThreadCounts.of(request.threads(), study, jvm.facts().processors())
                        : ThreadCounts.of(List.of(), false, 1);
                Long visited = inputs.positionsVisited(entrant, contest);
                counts.all()
                        .forEach(count ->
                                cells.add(new Cell(contest, entrant, jvm, count, count != counts.usual(), visited)));
            }
        }
        return cells;
    }
}
