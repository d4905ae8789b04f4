package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.report.views.Plots;
import solitairebench.results.CellName;
import solitairebench.results.RunInfo;
import solitairebench.text.Printable;

/** One workload's strategies against a run's {@code --jvm} configurations. The first is what the others are set against. */
public record JvmView(Map<String, WorkloadView> byLabel) {
    public static List<JvmView> of(List<WorkloadView> views) {
        Map<GroupKey, Map<String, WorkloadView>> families = new LinkedHashMap<>();
        for (WorkloadView view : views) {
            String label = view.group().key().params().get(RunInfo.JVM_PARAM);
            if (label != null) {
                families.computeIfAbsent(view.group().key().without(RunInfo.JVM_PARAM), unseen -> new LinkedHashMap<>())
                        .put(label, view);
            }
        }
        return families.values().stream()
                .filter(family -> family.size() > 1)
                .map(JvmView::new)
                .toList();
    }

    private String subject() {
        WorkloadView first = byLabel.values().iterator().next();
        return first.workload().title() + first.variant(first.group().key().without(RunInfo.JVM_PARAM));
    }

    private String firstLabel() {
        return byLabel.keySet().iterator().next();
    }

    private List<CellName> cells() {
        return byLabel.values().stream()
                .flatMap(view -> view.lines().stream())
                .map(line -> CellName.of(line.result()).amongRivals())
                .distinct()
                .toList();
    }

    private Optional<Group.Entry> entry(CellName cell, String label) {
        return requireNonNull(byLabel.get(label)).group().entries().stream()
                .filter(entry -> CellName.of(entry.result()).amongRivals().equals(cell))
                .findFirst();
    }

    /** The strategy's time in a configuration over its time in the first. */
    private Ratio ratio(CellName cell, String label) {
        return entry(cell, label)
                .flatMap(entry -> entry(cell, firstLabel()).map(entry::over))
                .orElse(Ratio.UNKNOWN);
    }

    /** Which JVM was the faster: a sentence for each but the first. */
    public List<String> verdicts() {
        return byLabel.keySet().stream()
                .skip(1)
                .map(label -> {
                    List<String> parts = new ArrayList<>();
                    clause(label, Ratio::isFaster, Ratio::inverse)
                            .ifPresent(cells -> parts.add(Names.code(label) + " is faster than "
                                    + Names.code(firstLabel()) + " for " + cells));
                    clause(label, Ratio::isSlower, ratio -> ratio)
                            .ifPresent(cells -> parts.add(Names.code(firstLabel()) + " is faster than "
                                    + Names.code(label) + " for " + cells));
                    List<String> open = cells().stream()
                            .filter(cell -> !ratio(cell, label).isFaster()
                                    && !ratio(cell, label).isSlower())
                            .map(cell -> Names.code(cell.toString()))
                            .toList();
                    if (!open.isEmpty()) {
                        parts.add("neither " + Names.code(label) + " nor " + Names.code(firstLabel())
                                + " is clearly faster for " + Words.list(open));
                    }
                    return "On " + subject() + ", " + String.join("; ", parts) + ".";
                })
                .toList();
    }

    private Optional<String> clause(String label, Predicate<Ratio> standing, UnaryOperator<Ratio> lead) {
        List<String> cells = cells().stream()
                .filter(cell -> standing.test(ratio(cell, label)))
                .map(cell -> Names.code(cell.toString()) + " ("
                        + Words.number(lead.apply(ratio(cell, label)).value()) + "×)")
                .toList();
        return cells.isEmpty() ? Optional.empty() : Optional.of(Words.list(cells));
    }

    public Section section() {
        Table.Builder<CellName> table = Table.of(cells()).name("Strategy", CellName::toString);
        for (String label : byLabel.keySet()) {
            table.quantity(
                    label, cell -> entry(cell, label).map(Group.Entry::seconds).orElse(Double.NaN), Words::time);
            if (!label.equals(firstLabel())) {
                table.number(label + " over " + firstLabel(), cell -> Words.withInterval(ratio(cell, label)))
                        .means("the ratio of the two times, with its 95% interval.");
            }
        }
        Map<String, List<Group.Entry>> byJvm = new LinkedHashMap<>();
        byLabel.forEach(
                (label, view) -> byJvm.put("under " + label, view.group().entries()));
        return new Section(subject() + " by JVM", List.of(AgreementView.order(byJvm)), table.build(), List.of())
                .with(List.of(plot()));
    }

    private Plot plot() {
        List<Plot.Series> series = cells().stream()
                .flatMap(cell -> byLabel.keySet().stream()
                        .skip(1)
                        .map(label -> new Plot.Series(
                                cell + ", " + label, cell.strategy(), List.of(Plots.point(0, ratio(cell, label))))))
                .limit(Plots.MOST_SERIES)
                .toList();
        return Plot.ranking(
                subject() + " by JVM",
                "",
                Plot.Quantity.RATIO,
                "Time over that under " + Printable.shortened(firstLabel(), 14),
                series);
    }
}
