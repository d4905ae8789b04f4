package solitairebench.report.views;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;

/**
 * A ranking of results of which only JMH's own figures are known.
 *
 * @param otherParts by title, the groups that hold more rivals of the same race
 */
public record GroupView(Group group, String title, Map<String, Group> otherParts) implements Ranking {
    @Override
    public String noun() {
        return "operation";
    }

    @Override
    public Group.Entry baseline() {
        return group.find(group.baseline()).orElseThrow();
    }

    @Override
    public Section section(boolean terse) {
        Table.Builder<Group.Entry> table = Table.of(lines())
                .number("Rank", Columns::rank)
                .means("1 plus the number of rivals that are clearly faster.")
                .text("Implementation", line -> line.implementation());
        // Whoever measured a throughput will look for it.
        Table.View[] throughputIn = group.key().mode().equals("thrpt")
                ? Table.View.values()
                : new Table.View[] {Table.View.PAGE, Table.View.WIDE};
        Columns.addTimes(
                table,
                this,
                "the time of one operation, as JMH counted them.",
                "the time over the baseline's, so 2 takes twice as long.",
                throughputIn);
        Columns.addAllocation(table, Table.View.values());
        Columns.addWarnings(table, this, Table.View.values());
        return new Section(
                title,
                verdict(),
                table.build(),
                group.absent().stream()
                        .map(rival ->
                                rival.name() + " " + rival.result().outcome().words())
                        .toList());
    }

    public boolean isAlone() {
        return group.rivals().count() == 1 && otherParts.isEmpty();
    }

    /** One table of results that race nothing, such as one implementation at several sizes. */
    public static Section ofAlone(List<Ranking> alone) {
        Function<Ranking, Group.Entry> entry = Ranking::baseline;
        Table table = Table.of(alone)
                .text("Implementation", entry.andThen(Group.Entry::implementation))
                .text("In", Ranking::title)
                .quantity(
                        "Throughput",
                        one -> one.group().key().mode().equals("thrpt")
                                ? one.baseline().throughput()
                                : Double.NaN,
                        Words::rate)
                .number("Time/op", entry.andThen(one -> Columns.time(one.result(), one.seconds())))
                .sortedBy(one -> one.baseline().seconds())
                .quantity("Alloc/op", one -> one.baseline().result().allocation(), Words::bytes)
                .remark("Warning", entry.andThen(one -> Names.link(Columns.marks(one.marks()), Columns.WARNINGS)))
                .build();
        return new Section("Without a rival", List.of(), table, List.of());
    }

    private List<String> verdict() {
        Group.Entry best = group.entries().get(0);
        Comparator<Map.Entry<String, Group.Entry>> byTime = Comparator.comparingDouble(
                rival -> rival.getValue().rival().result().seconds());
        Optional<Map.Entry<String, Group.Entry>> outsider = otherParts.entrySet().stream()
                .flatMap(part -> part.getValue().entries().stream()
                        .filter(entry -> group.find(entry.implementation()).isEmpty())
                        .map(entry -> Map.entry(part.getKey(), entry)))
                .min(byTime);
        if (outsider.isEmpty()) {
            return List.of(Winner.of(group, UnaryOperator.identity()));
        }
        Group.Entry rival = outsider.get().getValue();
        String pointer = rival.implementation() + " has other parameters, and takes "
                + Columns.time(rival.result(), rival.seconds()) + " "
                + Names.link(
                        "in the table \"" + outsider.get().getKey() + "\"",
                        outsider.get().getKey()) + ".";
        return rival.over(best).isSlower()
                ? List.of(Winner.of(group, UnaryOperator.identity()), pointer)
                : List.of("No winner can be named, as the race is split: " + pointer);
    }
}
