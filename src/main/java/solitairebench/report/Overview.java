package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;

/** All of a report's groups in one table. */
final class Overview {
    private static final int MOST_GROUPS = 20;
    private static final int MOST_IMPLEMENTATIONS = 12;

    private Overview() {}

    /** Times of implementations against groups where they fit in a table, and otherwise each group's verdict. */
    static Section of(List<GroupView> groups) {
        boolean onlyScale = groups.stream().allMatch(GroupView::isScaleOnly);
        List<GroupView> shown = groups.stream()
                .filter(view -> onlyScale || !view.isScaleOnly())
                .limit(MOST_GROUPS)
                .toList();
        List<String> names = shown.stream()
                .flatMap(view -> view.group().entries().stream())
                .map(Group.Entry::implementation)
                .distinct()
                .toList();
        boolean own = shown.stream().allMatch(view -> view.workload().isPresent());
        Table.Builder<GroupView> table = Table.of(shown).text(own ? "Workload" : "Group", GroupView::title);
        List<String> sentences = new ArrayList<>(winners(groups));
        if (names.size() <= MOST_IMPLEMENTATIONS
                && shown.size() > 1
                && shown.stream().allMatch(GroupView::isPerOperation)) {
            sentences.add("Each figure is the time of one operation" + (own ? ", once warm." : "."));
            table.text("Fastest", Overview::leaders);
            names.forEach(name -> table.quantity(name, view -> secondsOf(view, name), Words::time));
        } else {
            table.text("Verdict", GroupView::verdict);
        }
        List<String> more = shown.size() == groups.size()
                ? List.of()
                : List.of(Words.count(groups.size() - shown.size(), "more table") + " below.");
        return new Section("Overview", sentences, table.build(), more);
    }

    private static double secondsOf(GroupView view, String name) {
        return view.group().entries().stream()
                .filter(entry -> entry.implementation().equals(name))
                .mapToDouble(Group.Entry::seconds)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static String leaders(GroupView view) {
        List<String> names =
                view.group().leaders().stream().map(Group.Entry::implementation).toList();
        return names.isEmpty() ? Words.UNKNOWN : names.get(0) + (names.size() > 1 ? " (tie)" : "");
    }

    private static List<String> winners(List<GroupView> groups) {
        List<Group> contests = groups.stream()
                .map(GroupView::group)
                .filter(group -> group.entries().size() > 1)
                .toList();
        Map<String, Long> wins = contests.stream()
                .filter(group -> group.leaders().size() == 1
                        && group.entries().get(1).ratio().hasInterval())
                .collect(Collectors.groupingBy(
                        group -> group.leaders().get(0).implementation(), TreeMap::new, Collectors.counting()));
        if (contests.size() < 2 || wins.isEmpty()) {
            return List.of();
        }
        List<String> winners = wins.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(win -> win.getKey() + " in " + win.getValue())
                .toList();
        return List.of("Clear winners in the " + Words.count(contests.size()) + " contested tables: "
                + Words.list(winners) + ".");
    }
}
