package solitairebench.report.views;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import solitairebench.analysis.Group;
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
        Table.Builder<Line> table = Table.of(lines())
                .number("Rank", Columns::rank)
                .means("1 plus the number of rivals that are clearly faster.")
                .text("Implementation", line -> line.entry().implementation());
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

    private List<String> verdict() {
        Group.Entry best = group.entries().get(0);
        Comparator<Map.Entry<String, Group.Entry>> byTime = Comparator.comparingDouble(
                rival -> rival.getValue().rival().result().score().seconds());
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
