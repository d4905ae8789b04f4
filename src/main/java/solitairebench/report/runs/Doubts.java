package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Estimate;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.CellInfo;
import solitairebench.results.CellName;
import solitairebench.results.Dataset;
import solitairebench.results.RunInfo;

/** What a run leaves in doubt on each workload, and the one command that settles all of it. */
public final class Doubts {
    /** A question that needs more rounds than this is taken to be beyond a longer run. */
    private static final int MOST_ROUNDS = 60;

    private static final int LONGER_WARM_UP = 15;
    private static final int FEWEST_ROUNDS = 3;

    /** How much of a report the reader has in front of them. A doubt is named only if what it concerns is shown. */
    public enum Detail {
        /** The report is a summary of many workloads, which shows little more than their winners. */
        WINNERS,
        /** The report has a table for each workload. */
        TABLES,
        /** The report also says which strategy to pick for one operation and for a million. */
        ALL
    }

    /** One open question, the cells that it is about, and the rounds that should settle it. */
    private record Doubt(String words, List<CellName> cells, double rounds, boolean needsLongerWarmUp) {}

    private Doubts() {}

    /** Returns a section for each workload that has a doubt. */
    public static List<Section> of(Dataset dataset, List<WorkloadView> views, Glossary glossary, Detail detail) {
        return views.stream()
                .collect(Collectors.groupingBy(
                        view -> List.of(view.run().started(), view.workload()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(same -> section(same, doubts(dataset, same, glossary, detail), glossary).stream())
                .toList();
    }

    /** Returns the title of a workload's section, for a link to lead to. */
    static String titleOf(RunInfo.WorkloadInfo workload) {
        return "In doubt on " + workload.title();
    }

    private static List<Doubt> doubts(Dataset dataset, List<WorkloadView> views, Glossary glossary, Detail detail) {
        List<Doubt> doubts = new ArrayList<>();
        for (WorkloadView view : views) {
            if (detail != Detail.WINNERS || !view.workload().scaleOnly()) {
                doubts.addAll(aboutOrder(view, detail));
            }
            if (detail != Detail.WINNERS) {
                doubts.addAll(aboutMarks(view));
            }
        }
        if (detail == Detail.ALL) {
            Picks.of(dataset, glossary).stream()
                    .filter(pick -> pick.workload().equals(views.get(0).workload()))
                    .forEach(pick -> doubts.addAll(aboutPick(pick, views.get(0).run())));
        }
        return doubts.stream().distinct().toList();
    }

    private static Optional<Section> section(List<WorkloadView> views, List<Doubt> doubts, Glossary glossary) {
        List<Doubt> hopeful =
                doubts.stream().filter(doubt -> doubt.rounds <= MOST_ROUNDS).toList();
        List<Doubt> hopeless =
                doubts.stream().filter(doubt -> doubt.rounds > MOST_ROUNDS).toList();
        List<String> sentences = new ArrayList<>();
        if (!hopeless.isEmpty()) {
            sentences.add("Too close to call, and a longer run is unlikely to part them: " + listed(hopeless) + ".");
        }
        List<String> command = List.of();
        if (!hopeful.isEmpty()) {
            Section suggestion = new Rerun(views.get(0).run(), glossary)
                    .suggest(
                            "Too little evidence: " + listed(hopeful) + ". To settle "
                                    + (hopeful.stream()
                                                            .map(Doubt::words)
                                                            .distinct()
                                                            .count()
                                                    > 1
                                            ? "these"
                                            : "it"),
                            hopeful.stream()
                                    .flatMap(doubt -> doubt.cells.stream())
                                    .toList(),
                            jmhOptions(hopeful));
            sentences.addAll(suggestion.sentences());
            command = suggestion.command();
        }
        return doubts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Section(
                        titleOf(views.get(0).workload()),
                        sentences,
                        Table.EMPTY,
                        List.of(),
                        command,
                        List.of(),
                        Map.of()));
    }

    private static String listed(List<Doubt> doubts) {
        return doubts.stream().map(Doubt::words).distinct().collect(Collectors.joining("; "));
    }

    private static String[] jmhOptions(List<Doubt> doubts) {
        double rounds = doubts.stream().mapToDouble(Doubt::rounds).max().orElseThrow();
        List<String> options = new ArrayList<>(List.of("--", "-f", Long.toString((long) Math.ceil(rounds))));
        if (doubts.stream().anyMatch(Doubt::needsLongerWarmUp)) {
            options.addAll(List.of("-wi", Integer.toString(LONGER_WARM_UP)));
        }
        return options.toArray(String[]::new);
    }

    /** Finds the neighbours in a ranking that can be neither ordered nor called a tie. */
    private static List<Doubt> aboutOrder(WorkloadView view, Detail detail) {
        List<Doubt> doubts = new ArrayList<>();
        view.contest()
                .ifPresent(five -> aboutNeighbours(view, five.entries(), 1).ifPresent(doubts::add));
        List<Group.Entry> all = view.group().entries();
        for (int place = 1; place < (detail == Detail.ALL ? all.size() : Math.min(2, all.size())); place++) {
            aboutNeighbours(view, all, place).ifPresent(doubts::add);
        }
        return doubts;
    }

    private static Optional<Doubt> aboutNeighbours(WorkloadView view, List<Group.Entry> ranking, int place) {
        Group.Entry faster = ranking.get(place - 1);
        Group.Entry slower = ranking.get(place);
        if (!slower.over(faster).hasInterval() || !slower.over(faster).isUndecided()) {
            return Optional.empty();
        }
        Estimate estimate = Estimate.of(slower.timing(), faster.timing());
        double rounds = Math.min(RunFacts.rounds(faster.result()), RunFacts.rounds(slower.result()))
                * estimate.evidenceFor(marginOf(estimate.value()) / NextSteps.SPARING);
        return Optional.of(new Doubt(
                Names.code(faster.implementation()) + " against " + Names.code(slower.implementation())
                        + view.variant(view.group().key()),
                List.of(CellName.of(faster.result()), CellName.of(slower.result())),
                Math.max(NextSteps.ENOUGH_ROUNDS, rounds),
                false));
    }

    /** Returns how narrow, on the log scale, a ratio's interval must be to part two rivals or to show a tie. */
    private static double marginOf(double ratio) {
        double gap = Math.abs(Math.log(ratio));
        return Math.max(gap, Math.log(Ratio.CLOSE) - gap);
    }

    private static List<Doubt> aboutMarks(WorkloadView view) {
        List<Doubt> doubts = new ArrayList<>();
        for (Group.Entry line : view.lines()) {
            String name = Names.code(line.implementation())
                    + view.variant(view.group().key());
            List<CellName> cells = List.of(CellName.of(view.baseline().result()), CellName.of(line.result()));
            int moreRounds =
                    Math.min(MOST_ROUNDS, Math.max(NextSteps.ENOUGH_ROUNDS, 2 * RunFacts.rounds(line.result())));
            for (Mark mark : line.marks()) {
                switch (mark.kind()) {
                    case UNTESTED -> doubts.add(new Doubt("the times have no intervals", cells, FEWEST_ROUNDS, false));
                    case FORKS_DISAGREE, WIDE_INTERVAL ->
                        doubts.add(new Doubt("the forks of " + name + " differ widely", cells, moreRounds, false));
                    case UNFINISHED_WARM_UP ->
                        doubts.add(new Doubt(name + " was still warming up", cells, FEWEST_ROUNDS, true));
                    default -> {}
                }
            }
        }
        return doubts;
    }

    /** The rounds suppose that the ratio stays as it is, and that its interval narrows with the root of their number. */
    private static List<Doubt> aboutPick(Picks.Pick pick, RunInfo run) {
        Advice advice = pick.advice();
        List<Doubt> doubts = new ArrayList<>();
        advice.undecidedRatios().forEach((rival, ratio) -> {
            List<CellInfo> cells = advice.question().cellsIn(run).stream()
                    .filter(cell -> cell.strategy().equals(advice.recommended())
                            || cell.strategy().equals(rival))
                    .toList();
            int rounds =
                    cells.stream().mapToInt(cell -> cell.cold().size()).min().orElseThrow();
            double factor = ratio.hasInterval()
                    ? Math.pow(Math.log(ratio.high() / ratio.value()) / marginOf(ratio.value()), 2)
                    : 1;
            doubts.add(new Doubt(
                    Names.code(requireNonNull(advice.recommended())) + " against " + Names.code(rival) + " for "
                            + Words.count(advice.question().solves(), "operation") + " in a new JVM",
                    cells.stream().map(CellInfo::name).toList(),
                    Math.max(NextSteps.ENOUGH_ROUNDS, rounds * factor),
                    false));
        });
        return doubts;
    }
}
