package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.report.views.Columns;

/** What a run comes to: who won where, and what those names mean. */
public final class Answer {
    private Answer() {}

    public static List<Section> winners(List<PuzzleView> puzzles) {
        Map<Boolean, List<WorkloadView>> views = puzzles.stream()
                .flatMap(puzzle -> puzzle.headlines().stream())
                .collect(Collectors.partitioningBy(view -> view.workload().isOfARecurrence()));
        return Stream.concat(
                        Stream.of(ofPuzzles(requireNonNull(views.get(false)))),
                        requireNonNull(views.get(true)).stream().map(RecurrenceView::of))
                .toList();
    }

    private static Section ofPuzzles(List<WorkloadView> views) {
        boolean allClassic = views.stream().allMatch(WorkloadView::isAllClassic);
        Function<WorkloadView, Optional<Group.Entry>> best =
                view -> view.classic().map(five -> five.entries().get(0));

        Table table = Table.of(views)
                .text(
                        "Workload",
                        view -> Names.code(view.workload().name())
                                + view.variant(view.group().key()))
                .quantity("Reached", view -> view.workload().reachedShare(), Words::share)
                .means("the share of the table's positions that the search reaches.")
                .name(
                        "Best classic",
                        view -> best.apply(view)
                                .map(Group.Entry::implementation)
                                .orElse(Words.UNKNOWN))
                .number(
                        "Time",
                        view -> best.apply(view).map(Columns::markedTime).orElse(Words.UNKNOWN))
                .sortedBy(view -> best.apply(view).map(Group.Entry::seconds).orElse(Double.NaN))
                .quantity(
                        "Heap",
                        view -> best.apply(view)
                                .map(entry -> entry.result().facts().cell().heapBytes())
                                .orElse(null),
                        Words::heap)
                .means(WorkloadView.HEAP)
                .text("Lead", view -> view.contest().map(Answer::lead).orElse(Words.UNKNOWN))
                .sortedBy(view -> view.contest()
                        .map(five -> five.entries().get(1).ratio().value())
                        .orElse(Double.NaN))
                .means("how many times as long the next classic strategy takes.")
                .name(
                        "Next",
                        view -> view.contest()
                                .map(five -> five.entries().get(1).implementation())
                                .orElse(Words.UNKNOWN))
                .onlyIn(Table.View.PAGE, Table.View.WIDE)
                .text("Best of all", view -> allClassic ? "" : leaders(view.group()))
                .sortedBy(view -> view.group().entries().get(0).seconds())
                .build();
        return Section.of(table);
    }

    private static String leaders(Group group) {
        boolean untested = group.entries().size() > 1
                && !group.entries().get(1).over(group.entries().get(0)).hasInterval();
        double seconds = group.entries().get(0).seconds();
        return group.leaders().stream()
                        .map(entry -> Names.code(entry.implementation()))
                        .collect(Collectors.joining(" or "))
                + (untested
                        ? " (untested)"
                        : Double.isNaN(seconds)
                                ? ""
                                : ", " + Columns.markedTime(group.entries().get(0)));
    }

    private static String lead(Group five) {
        Group.Entry second = five.entries().get(1);
        if (!second.ratio().hasInterval()) {
            return "untested";
        }
        return second.rank() > 1
                ? Words.number(second.ratio().value()) + "×"
                : second.ratio().isTie() ? "a tie" : "too close";
    }

    /** Explains each puzzle, each of its winners and each workload to a newcomer, in a line apiece. */
    public static List<Section> terms(List<PuzzleView> puzzles) {
        return puzzles.stream()
                .collect(Collectors.groupingBy(
                        PuzzleView::puzzle,
                        LinkedHashMap::new,
                        Collectors.flatMapping(puzzle -> puzzle.headlines().stream(), Collectors.toList())))
                .entrySet()
                .stream()
                .map(puzzle -> new Section(
                        "",
                        List.of(puzzle.getKey().title() + ". " + puzzle.getKey().rules()),
                        Table.EMPTY,
                        termsOf(puzzle.getValue())))
                .toList();
    }

    private static List<String> termsOf(List<WorkloadView> views) {
        Stream<String> winners = views.stream()
                .flatMap(view -> Stream.concat(
                        view.classic().stream()
                                .flatMap(five -> five.entries().stream()
                                        .filter(entry -> entry.rank() == 1
                                                || entry.equals(five.entries().get(1)))),
                        Stream.concat(view.group().leaders().stream(), view.entryOf(RecurrenceView.USUAL).stream())))
                .filter(entry -> !entry.result().facts().cell().description().isEmpty())
                .map(entry -> Names.code(WorkloadView.strategyOf(entry)) + ": "
                        + entry.result().facts().cell().description() + ".");
        return Stream.concat(
                        winners,
                        views.stream().map(view -> Names.code(view.workload().name()) + ": " + view.description()))
                .distinct()
                .toList();
    }
}
