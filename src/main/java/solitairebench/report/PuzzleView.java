package solitairebench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;
import solitairebench.results.Facts;

/**
 * What a run found on one puzzle.
 *
 * @param views its main workloads, the most typical first
 */
record PuzzleView(Glossary.Puzzle puzzle, List<GroupView> views) {
    private static final int FIVE = 5;

    /** Less than this is no reason for anything. */
    private static final double NOTABLE_BYTES = 1024;

    /** Counts within this factor are the same, give or take the starting position. */
    private static final double SAME_WORK = 1.1;

    static List<PuzzleView> of(List<GroupView> groups, Glossary glossary) {
        boolean onlyScale = groups.stream().allMatch(GroupView::isScaleOnly);
        Map<String, List<GroupView>> byPuzzle = new LinkedHashMap<>();
        for (GroupView view : groups) {
            view.workload()
                    .filter(known -> (onlyScale || !known.scaleOnly()) && !view.isOld())
                    .filter(known -> !view.group().entries().isEmpty())
                    .ifPresent(known -> byPuzzle.computeIfAbsent(known.puzzle(), unseen -> new ArrayList<>())
                            .add(view));
        }
        return byPuzzle.entrySet().stream()
                .map(puzzle -> new PuzzleView(glossary.puzzle(puzzle.getKey()), puzzle.getValue()))
                .toList();
    }

    static String workloadOf(GroupView view) {
        return view.workload().orElseThrow().name() + view.variant("");
    }

    /** Who is the fastest, and how the classic strategies compare. */
    String answer() {
        List<String> sentences = new ArrayList<>();
        List<GroupView> mixed = views.stream()
                .filter(view -> view.group().entries().size() > 1 && !view.isAllClassic())
                .toList();
        List<GroupView> classic = withClassic();
        if (!mixed.isEmpty()) {
            sentences.add(leaders(mixed, GroupView::group));
        }
        if (!classic.isEmpty()) {
            sentences.add((mixed.isEmpty() ? "of " : "Of ") + classicVerdict(classic.get(0)));
        }
        if (classic.size() > 1) {
            sentences.add("Elsewhere among them, "
                    + leaders(
                            classic.subList(1, classic.size()),
                            view -> view.classic().orElseThrow()));
        }
        if (sentences.isEmpty()) {
            sentences.add("on " + workloadOf(views.get(0)) + ", "
                    + GroupView.verdict(views.get(0).group()));
        }
        return puzzle.title() + ": " + String.join(" ", sentences);
    }

    private List<GroupView> withClassic() {
        return views.stream().filter(view -> view.classic().isPresent()).toList();
    }

    private static String leaders(List<GroupView> views, Function<GroupView, Group> group) {
        Map<String, List<String>> workloads = views.stream()
                .collect(Collectors.groupingBy(
                        view -> lead(group.apply(view)),
                        LinkedHashMap::new,
                        Collectors.mapping(PuzzleView::workloadOf, Collectors.toList())));
        return workloads.entrySet().stream()
                .map(lead -> lead.getKey() + " on " + Words.list(lead.getValue()))
                .collect(Collectors.joining("; ", "", "."));
    }

    private static String lead(Group group) {
        Group.Entry first = group.entries().get(0);
        if (!group.entries().get(1).over(first).hasInterval()) {
            return first.implementation() + " has the lowest time, untested,";
        }
        if (group.leaders().size() == 1) {
            return first.implementation() + " is the fastest";
        }
        return GroupView.names(group.leaders().stream())
                + (GroupView.isTie(group) ? " tie" : " lead, too close to call,");
    }

    private static String classicVerdict(GroupView view) {
        Group classic = view.classic().orElseThrow();
        List<String> others = new ArrayList<>();
        for (Group.Entry entry : classic.entries().subList(1, classic.entries().size())) {
            String ratio = Words.number(entry.ratio().value());
            others.add(
                    entry.implementation() + (others.isEmpty() ? " takes " + ratio + " times as long" : " " + ratio));
        }
        return name(classic) + ", " + lead(classic) + " on " + workloadOf(view) + ": " + Words.list(others) + ".";
    }

    private static String name(Group classic) {
        return classic.entries().size() == FIVE
                ? "the classic five"
                : "the " + classic.entries().size() + " classic strategies";
    }

    /** The classic strategies on the most typical workload, with the reasons, and then on every workload. */
    List<Section> classicSections() {
        List<GroupView> classic = withClassic();
        if (classic.isEmpty() || !classic.get(0).isPerOperation()) {
            return List.of(new Section(puzzle.title(), List.of(puzzle.rules()), Table.EMPTY, List.of()));
        }
        GroupView view = classic.get(0);
        Group five = view.classic().orElseThrow();
        Table table = Table.of(five.entries())
                .text("Strategy", Group.Entry::implementation)
                .text("How it works", entry -> entry.result().facts().description())
                .quantity("Time/" + view.noun(), Group.Entry::seconds, Words::time)
                .means("the time to solve one, once the JVM is warm.")
                .quantity("Ratio", entry -> entry.ratio().value(), Words::number)
                .means("the time over that of the baseline, which is the fastest, so 2 takes twice as long.")
                .number("95% interval", entry -> GroupView.interval(five, entry))
                .means(GroupView.INTERVAL)
                .text("Why", entry -> why(entry, five.entries().get(0)))
                .remark("Warning", GroupView::explainedMarks)
                .build();
        List<String> sentences = List.of(
                puzzle.rules() + " A position is one state of the game.",
                "The classic strategies run the same plain search, and differ only in where they keep the positions that"
                        + " they have solved and in what order they visit them. Here they are on the workload "
                        + workloadOf(view) + ": "
                        + view.workload().orElseThrow().description() + ".");
        Table.Builder<Group.Entry> everywhere = Table.of(five.entries()).text("Strategy", Group.Entry::implementation);
        for (GroupView other : classic) {
            everywhere
                    .quantity(
                            workloadOf(other),
                            entry -> other.classic()
                                    .flatMap(group -> group.find(entry.implementation()))
                                    .map(there -> there.ratio().value())
                                    .orElse(Double.NaN),
                            Words::number)
                    .means(other.workload().orElseThrow().description() + ".");
        }
        return List.of(
                new Section(puzzle.title() + ": " + name(five), sentences, table, List.of())
                        .with(List.of(Plots.ratios(view.title() + ", classic", view, five))),
                classic.size() == 1
                        ? Section.of(Table.EMPTY)
                        : new Section(
                                "",
                                List.of("The same ratios on each workload, with 1 for the fastest:"),
                                everywhere.build(),
                                List.of()));
    }

    /** A time is the positions visited times the cost of each, so those two say where it went. */
    private static String why(Group.Entry entry, Group.Entry best) {
        Facts facts = entry.result().facts();
        double visited = facts.positionsVisited();
        double more = visited / best.result().facts().positionsVisited();
        List<String> reasons = new ArrayList<>();
        if (Double.isFinite(more)) {
            String work = entry.equals(best)
                    ? ""
                    : Math.max(more, 1 / more) < SAME_WORK
                            ? ", as " + best.implementation() + " does"
                            : ", " + Words.number(more) + " times as many as " + best.implementation();
            reasons.add("Visits " + Words.number(visited) + " positions" + work + ", at "
                    + Words.time(entry.seconds() / visited) + " each"
                    + (facts.threads() > 1 ? " on up to " + facts.threads() + " threads." : "."));
        } else if (facts.threads() > 1) {
            reasons.add("Uses up to " + facts.threads() + " threads.");
        }
        if (!Double.isNaN(facts.retainedBytes())) {
            reasons.add("Works in " + Words.bytes(facts.retainedBytes()) + " of memory.");
        }
        if (entry.result().allocation() >= NOTABLE_BYTES) {
            reasons.add("Allocates " + Words.bytes(entry.result().allocation()) + " each time.");
        }
        return String.join(" ", reasons);
    }
}
