package solitairebench.bench.plan;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.Origin;
import solitairebench.results.JvmFlags;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.TempFolder;

/** Turns a request into a plan. Nothing is timed yet, so workloads are prepared side by side. */
public final class Planner {
    private final Request request;
    private final Map<String, String> benchmarks;
    private final TempFolder scratch;
    private final Output output;
    private final List<Jvm> jvms;
    private final Roster roster;
    private final List<String> strategies;
    private final List<Supplier<List<Cell>>> jobs = new ArrayList<>();

    private Planner(Request request, Map<String, String> benchmarks, JmhSettings jmh, Prober prober, Output output) {
        this.request = request;
        this.benchmarks = benchmarks;
        this.scratch = prober.scratch();
        this.output = output;
        this.jvms = Jvm.of(request.jvms(), jmh.jvmFlags(), prober);
        this.roster = Roster.of(request, prober, output);
        this.strategies = Suite.select(
                request.strategies(),
                request.suites().stream().flatMap(this::entrantsOf).map(Entrant::id));
    }

    /** {@code benchmarks} holds the name of each puzzle's JMH benchmark. */
    public static Plan plan(Request request, Map<String, String> benchmarks, Prober prober, Output output) {
        var jmh = new JmhSettings(request.jmhOptions());
        if (request.time() != null && jmh.forks().isPresent()) {
            throw new BadInputException("--time and JMH's -f both set the number of rounds; give one of them");
        }
        var planner = new Planner(request, benchmarks, jmh, prober, output);
        Jvm first = planner.jvms.get(0);
        Machine machine = Machine.running(
                first.facts().jdk(), first.recordedFlags(), first.facts().collector());
        List<Cell> cells = planner.cells();
        if (request.against() != null) {
            planner.requireBothSides(cells);
        }
        boolean paired = !request.sequential() && jmh.whyNotPaired().isEmpty();
        return new Plan(
                request, jmh, machine, planner.jvms, cells, paired, planner.notes(jmh), planner.roster.leftOut());
    }

    private List<String> notes(JmhSettings jmh) {
        List<String> notes = new ArrayList<>();
        jmh.whyNotPaired()
                .filter(reason -> !request.sequential())
                .ifPresent(
                        reason -> notes.add("Forks run one after another (--sequential), because of " + reason + "."));
        if (!request.sequential() && jvms.stream().anyMatch(jvm -> jvm.mostAtOnce() < 2)) {
            notes.add("Two whole heaps do not fit in this machine's memory, so the system may kill a fork."
                    + " Pass --sequential, or a smaller heap with -- -jvmArgs -Xmx256m.");
        }
        if (jmh.hasProfiler(JmhSettings.JFR) && scratch.path().toString().contains(" ")) {
            notes.add("JMH's jfr profiler writes no file, as java.io.tmpdir holds a space. Use --profile instead.");
        }
        List<String> unshared = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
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
        Suite.requireKnown(
                "workload",
                request.workloads(),
                Stream.concat(
                        request.suites().stream()
                                .flatMap(suite ->
                                        suite.puzzle().workloads().stream().map(Workload::name)),
                        Stream.of(RunInfo.INPUT_WORKLOAD).filter(name -> request.input() != null)));
        request.suites().forEach(suite -> add(suite));
        if (jobs.isEmpty()) {
            throw new BadInputException("nothing to measure: none of those strategies runs on those workloads");
        }

        return jobs.parallelStream().flatMap(job -> job.get().stream()).toList();
    }

    private Stream<Entrant> entrantsOf(Suite<?> suite) {
        return roster.all()
                .filter(entrant -> entrant.puzzle().equals(suite.puzzle().name()));
    }

    private <I> void add(Suite<I> suite) {
        List<Entrant> entrants = entrantsOf(suite).filter(this::isWanted).toList();
        if (request.input() != null && !entrants.isEmpty()) {
            add(Inputs.fromFile(suite, request.input(), output), entrants);
        }
        for (Workload<I> workload : suite.puzzle().workloads()) {
            List<Entrant> takers = entrants.stream()
                    .filter(entrant -> workload.threads() == 0 || entrant.parallel())
                    .toList();
            if (isWanted(workload) && !takers.isEmpty()) {
                add(Inputs.generated(suite, workload, request.seed()), takers);
            }
        }
    }

    /** A plug-in that is set against its earlier self always runs, and alone unless other strategies are named. */
    private boolean isWanted(Entrant entrant) {
        if (request.against() == null || request.plugins().isEmpty()) {
            return strategies.isEmpty() || strategies.contains(entrant.id());
        }
        boolean namesOne = roster.earlier().stream().map(Entrant::id).anyMatch(strategies::contains);
        return strategies.contains(entrant.id())
                || (!namesOne && entrant.origin().kind() == Origin.Kind.PLUGIN);
    }

    private void requireBothSides(List<Cell> cells) {
        Set<String> old = cells.stream()
                .map(Cell::entrant)
                .filter(entrant -> entrant.side() == Side.OLD)
                .map(Entrant::id)
                .collect(Collectors.toSet());
        List<String> lacking = strategies.stream()
                .filter(id -> !old.contains(id)
                        && cells.stream().anyMatch(cell -> cell.entrant().id().equals(id)))
                .toList();
        if (old.isEmpty()) {
            throw new BadInputException("--against: nothing to compare, as no strategy of " + request.against()
                    + " runs on those workloads");
        }
        if (request.plugins().isEmpty() && !request.allowMissing() && !lacking.isEmpty()) {
            throw new BadInputException("--against: " + request.against() + " has no " + String.join(" or ", lacking)
                    + "; leave it out, or pass --allow-missing");
        }
    }

    private boolean isWanted(Workload<?> workload) {
        if (!request.workloads().isEmpty() || request.input() != null) {
            return request.workloads().contains(workload.name());
        }
        return !workload.scaleOnly() || request.preset() == Preset.FULL;
    }

    private void add(Inputs<?> inputs, List<Entrant> entrants) {
        Workload<?> workload = inputs.workload();

        int offered = workload.threads() > 0
                ? workload.threads()
                : Runtime.getRuntime().availableProcessors();
        jobs.add(() -> {
            Contest contest = inputs.prepare(
                    requireNonNull(benchmarks.get(inputs.suite().puzzle().name())), scratch);
            return jvms.stream()
                    .flatMap(jvm -> entrants.stream()
                            .map(entrant -> new Cell(contest, entrant, jvm, entrant.parallel() ? offered : 1)))
                    .toList();
        });
    }
}
