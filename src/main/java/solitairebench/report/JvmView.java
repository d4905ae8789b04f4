package solitairebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.results.RunInfo;

/**
 * One workload's strategies against a run's {@code --jvm} configurations. The first is what the others are set against.
 */
record JvmView(String title, Map<String, GroupView> byLabel) {

    static List<JvmView> of(List<GroupView> groups) {
        Map<GroupKey, Map<String, GroupView>> families = new LinkedHashMap<>();
        for (GroupView view : groups) {
            String label = view.group().key().params().get(RunInfo.JVM_PARAM);
            if (label != null && view.workload().isPresent()) {
                families.computeIfAbsent(view.group().key().without(RunInfo.JVM_PARAM), unseen -> new LinkedHashMap<>())
                        .put(label, view);
            }
        }
        return families.values().stream()
                .filter(family -> family.size() > 1)
                .map(family -> new JvmView(titleOf(family.values().iterator().next()), family))
                .toList();
    }

    private static String titleOf(GroupView view) {
        return view.workload().orElseThrow().title() + view.variant(RunInfo.JVM_PARAM) + " by JVM";
    }

    String firstLabel() {
        return byLabel.keySet().iterator().next();
    }

    List<String> strategies() {
        return byLabel.values().stream()
                .flatMap(view -> view.group().entries().stream())
                .map(Group.Entry::implementation)
                .distinct()
                .toList();
    }

    Optional<Group.Entry> entry(String strategy, String label) {
        return requireNonNull(byLabel.get(label)).group().find(strategy);
    }

    /** The strategy's time in a configuration over its time in the first. */
    Optional<Ratio> ratio(String strategy, String label) {
        return entry(strategy, label)
                .flatMap(entry -> entry(strategy, firstLabel()).map(entry::over));
    }

    Section section() {
        Table.Builder<String> table = Table.of(strategies()).text("Strategy", strategy -> strategy);
        for (String label : byLabel.keySet()) {
            table.quantity(
                    label,
                    strategy -> entry(strategy, label).map(Group.Entry::seconds).orElse(Double.NaN),
                    Words::time);
            if (!label.equals(firstLabel())) {
                table.number(
                                label + " over " + firstLabel(),
                                strategy -> ratio(strategy, label)
                                        .map(ratio -> Words.number(ratio.value())
                                                + (ratio.hasInterval() ? " (" + Words.interval(ratio) + ")" : ""))
                                        .orElse(Words.UNKNOWN))
                        .means("the ratio of the two times, with its 95% interval.");
            }
        }
        return new Section(title, List.of(order()), table.build(), List.of());
    }

    /** Only a pair that is told apart one way here and the other way there counts as a change. */
    private String order() {
        List<String> swaps = new ArrayList<>();
        List<String> strategies = strategies();
        for (int i = 0; i < strategies.size(); i++) {
            for (String rival : strategies.subList(i + 1, strategies.size())) {
                List<String> ahead = labelsWhereFaster(strategies.get(i), rival);
                List<String> behind = labelsWhereFaster(rival, strategies.get(i));
                if (!ahead.isEmpty() && !behind.isEmpty()) {
                    swaps.add(strategies.get(i) + " beats " + rival + " under " + Words.list(ahead)
                            + ", but loses under " + Words.list(behind));
                }
            }
        }
        return swaps.isEmpty()
                ? "The order did not change: no two strategies clearly swap places."
                : "The order changed: " + String.join("; ", swaps) + ".";
    }

    private List<String> labelsWhereFaster(String strategy, String rival) {
        return byLabel.keySet().stream()
                .filter(label -> entry(strategy, label)
                        .flatMap(mine -> entry(rival, label)
                                .map(theirs -> mine.over(theirs).isFaster()))
                        .orElse(false))
                .toList();
    }
}
