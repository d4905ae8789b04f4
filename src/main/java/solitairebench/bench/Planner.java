package solitairebench.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/**
 * Turns a request into cells, and checks those of built-in strategies. Nothing is timed yet, so workloads are prepared
 * side by side. A plug-in's code is left to child JVMs, which can be killed.
 */
final class Planner {
    private final Request request;
    private final Output output;
    private final Path scratch;
    private final List<Supplier<List<Cell>>> jobs = new ArrayList<>();

    private Planner(Request request, Output output, Path scratch) {
        this.request = request;
        this.output = output;
        this.scratch = scratch;
    }

    static List<Cell> plan(Request request, Output output, Path scratch) {
        var planner = new Planner(request, output, scratch);
        planner.requireKnown("strategy", request.strategies(), suite -> suite.catalogue().ids().stream());
        planner.requireKnown(
                "workload",
                request.workloads(),
                suite -> Stream.concat(
                        suite.puzzle().workloads().stream().map(Workload::name),
                        Stream.of(Request.INPUT_WORKLOAD).filter(name -> request.input() != null)));
        request.suites().forEach(suite -> planner.add(suite));
        if (planner.jobs.isEmpty()) {
            throw new BadInputException("nothing to measure: none of those strategies runs on those workloads");
        }
        output.tell("Preparing " + planner.jobs.size() + " workload(s), and checking the strategies on them");
        return planner.jobs.parallelStream().flatMap(job -> job.get().stream()).toList();
    }

    private void requireKnown(String what, List<String> names, Function<Suite<?>, Stream<String>> namesOf) {
        List<String> known =
                request.suites().stream().flatMap(namesOf).distinct().toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw Suite.unknown(what, name, known);
            }
        }
    }

    private <I> void add(Suite<I> suite) {
        List<Strategy<I>> strategies = suite.catalogue().strategies().stream()
                .filter(strategy ->
                        request.strategies().isEmpty() || request.strategies().contains(strategy.id()))
                .toList();
        if (request.input() != null) {
            PreparedWorkload<I> input = PreparedWorkload.fromFile(suite, request.input(), output, scratch);
            jobs.add(() -> cells(suite, input, strategies, 0));
        }
        for (Workload<I> workload : suite.puzzle().workloads()) {
            List<Strategy<I>> takers = strategies.stream()
                    .filter(strategy -> workload.threads() == 0 || strategy.parallel())
                    .toList();
            if (isWanted(workload) && !takers.isEmpty()) {
                jobs.add(() -> cells(
                        suite,
                        PreparedWorkload.generated(suite, workload, request.seed(), scratch),
                        takers,
                        workload.threads()));
            }
        }
    }

    private boolean isWanted(Workload<?> workload) {
        if (!request.workloads().isEmpty() || request.input() != null) {
            return request.workloads().contains(workload.name());
        }
        return !workload.scaleOnly() || request.preset().studiesScale();
    }

    private <I> List<Cell> cells(
            Suite<I> suite, PreparedWorkload<I> workload, List<Strategy<I>> strategies, int threads) {
        int offered = threads > 0 ? threads : Runtime.getRuntime().availableProcessors();
        // A workload that is asked for by name deserves the whole effort.
        Preset.Effort effort = request.preset()
                .effort(workload.info().scaleOnly() && request.workloads().isEmpty());
        List<Cell> cells = new ArrayList<>();
        for (Strategy<I> strategy : strategies) {
            var cell = new Cell(workload, strategy.id(), strategy.parallel() ? offered : 1, effort);
            if (!cell.isPlugin()) {
                cell.set(Standing.of(() -> Standing.check(suite, strategy, cell.threads, workload.batches())));
            }
            cells.add(cell);
        }
        return cells;
    }
}
