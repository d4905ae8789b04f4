package solitairebench.bench.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.Origin;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.search.Classic;
import solitairebench.strategy.Workload;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;

/** The strategies and the workloads that a request comes to, once its names and defaults are spelled out. */
final class Selection {
    private final Request request;
    private final List<Suite<?>> suites;
    private final Roster roster;
    private final List<String> strategies;

    Selection(Request request, List<Suite<?>> suites, Roster roster) {
        this.suites = suites;
        this.request = request;
        this.roster = roster;
        List<String> named = new ArrayList<>(Suite.select(
                request.strategies(), suites.stream().flatMap(this::allOf).map(Entrant::id)));
        // What threads gain shows only against the same table without them.
        if (request.threads().size() > 1 && named.contains(Classic.FORK_JOIN) && !named.contains(Classic.BOTTOM_UP)) {
            named.add(Classic.BOTTOM_UP);
        }
        this.strategies = List.copyOf(named);
        Stream<String> workloads = suites.stream()
                .flatMap(suite -> suite.puzzle().workloads().stream().map(Workload::name));
        Suite.requireKnown(
                "workload",
                request.workloads(),
                Stream.concat(
                        workloads, Stream.of(Suite.CROSSOVER, request.input() == null ? "" : RunInfo.INPUT_WORKLOAD)));
    }

    List<Suite<?>> suites() {
        return suites;
    }

    List<Entrant> entrantsOf(Suite<?> suite) {
        return allOf(suite).filter(this::isWanted).toList();
    }

    private Stream<Entrant> allOf(Suite<?> suite) {
        return roster.all()
                .filter(entrant -> entrant.puzzle().equals(suite.puzzle().name()));
    }

    /** A plug-in that is set against its earlier self always runs, and alone unless other strategies are named. */
    private boolean isWanted(Entrant entrant) {
        if (request.against() == null || request.plugins().isEmpty()) {
            return strategies.isEmpty() || strategies.contains(entrant.id());
        }
        boolean namesOne = roster.earlier().stream().map(Entrant::id).anyMatch(strategies::contains);
        return strategies.contains(entrant.id())
                || (!namesOne && entrant.origin().kind() == Origin.OriginKind.PLUGIN);
    }

    boolean isWanted(Workload<?> workload) {
        if (!request.workloads().isEmpty() || request.input() != null) {
            return request.workloads().stream().anyMatch(name -> isCalled(workload, name));
        }
        return !workload.is(WorkloadRole.SCALE_ONLY) || request.preset() == Preset.FULL;
    }

    /** A name that gets no cell would be left out without a word, and a gate would pass without it. */
    private void requireCells(List<Entrant> entrants) {
        Set<String> ids = entrants.stream().map(Entrant::id).collect(Collectors.toSet());
        Stream<String> compared = roster.earlier().stream()
                .filter(old -> old.origin().kind() == Origin.OriginKind.PLUGIN && isWanted(old))
                .map(Entrant::id);
        Stream.concat(request.strategies().stream(), compared)
                .filter(name -> Suite.select(List.of(name), roster.all().map(Entrant::id)).stream()
                        .noneMatch(ids::contains))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("the strategy " + name
                            + " runs on none of those workloads; leave it out, or add a workload of its puzzle");
                });
        List<Workload<?>> reached = suites.stream()
                .filter(suite -> !entrantsOf(suite).isEmpty())
                .<Workload<?>>flatMap(suite -> suite.puzzle().workloads().stream())
                .toList();
        request.workloads().stream()
                .filter(name -> !name.equals(RunInfo.INPUT_WORKLOAD)
                        && reached.stream().noneMatch(workload -> isCalled(workload, name)))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("none of those strategies runs on the workload " + name
                            + "; leave it out, or add a strategy of its puzzle");
                });
    }

    private static boolean isCalled(Workload<?> workload, String name) {
        return name.equals(workload.name()) || (name.equals(Suite.CROSSOVER) && workload.is(WorkloadRole.CROSSOVER));
    }

    /** Refuses a run of these entrants that could not answer what was asked. */
    void requireAnswerable(List<Entrant> entrants) {
        if (entrants.isEmpty()) {
            throw new BadInputException("nothing to measure: none of those strategies runs on those workloads");
        }
        requireCells(entrants);
        if (!request.threads().isEmpty() && entrants.stream().noneMatch(Entrant::parallel)) {
            throw new BadInputException("--threads: none of those strategies is parallel");
        }
        Set<String> old = entrants.stream()
                .filter(entrant -> entrant.side() == Side.OLD)
                .map(Entrant::id)
                .collect(Collectors.toSet());
        if (request.against() != null && old.isEmpty()) {
            throw new BadInputException("--against: nothing to compare, as no strategy of " + request.against()
                    + " runs on those workloads");
        }
        List<String> lacking = entrants.stream()
                .map(Entrant::id)
                .distinct()
                .filter(id -> strategies.contains(id) && !old.contains(id))
                .toList();
        if (request.against() != null && request.plugins().isEmpty() && !request.allowMissing() && !lacking.isEmpty()) {
            throw new BadInputException("--against: " + request.against() + " has no " + String.join(" or ", lacking)
                    + "; leave it out, or pass --allow-missing");
        }
    }
}
