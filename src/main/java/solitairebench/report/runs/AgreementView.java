package solitairebench.report.runs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import solitairebench.analysis.Agreement;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** Whether two runs found the same ratios and the same order. */
public final class AgreementView {
    private AgreementView() {}

    /** A section for each workload that they share. The names are what to call the two runs. */
    public static List<Section> of(
            Dataset first, Dataset second, String firstName, String secondName, Glossary glossary) {
        return Agreement.between(first, second, glossary::isClassic).stream()
                .map(agreement -> section(agreement, firstName, secondName))
                .toList();
    }

    private static Section section(Agreement agreement, String first, String second) {
        Table table = Table.of(agreement.shared())
                .name("Strategy", both -> both.first().implementation())
                .number("In " + first, both -> Words.withInterval(agreement.inFirst(both)))
                .number("In " + second, both -> Words.withInterval(agreement.inSecond(both)))
                .text("Agree", both -> standing(agreement, both))
                .means("whether the two ratios are within what their intervals allow.")
                .build();
        List<Ratio> tested = agreement.shared().stream()
                .filter(both -> !both.equals(agreement.baseline()))
                .map(agreement::shift)
                .filter(Ratio::hasInterval)
                .toList();
        String ratios =
                "Times over that of " + Names.code(agreement.baseline().first().implementation()) + " in the same run. "
                        + (tested.isEmpty()
                                ? "A run has too few rounds to test them."
                                : tested.stream().filter(AgreementView::agrees).count() + " of " + tested.size()
                                        + " agree within their intervals.");
        Map<String, List<Group.Entry>> byRun = new LinkedHashMap<>();
        byRun.put(
                "in " + first,
                agreement.shared().stream().map(Agreement.Both::first).toList());
        byRun.put(
                "in " + second,
                agreement.shared().stream().map(Agreement.Both::second).toList());
        Result any = agreement.baseline().first().result();
        String jvm = any.param(RunInfo.JVM_PARAM);
        return new Section(
                any.facts().workload().orElseThrow().title() + (jvm.isEmpty() ? "" : " (" + jvm + ")") + ": ratios in "
                        + first + " and " + second,
                List.of(ratios, order(byRun)),
                table,
                List.of());
    }

    /** Words the order of rivals that stand in several places. Only a pair that is told apart one way here and the other way there counts as a change. */
    static String order(Map<String, List<Group.Entry>> byPlace) {
        Map<List<String>, List<String>> wins = new LinkedHashMap<>();
        byPlace.forEach((place, rivals) -> rivals.forEach(one -> rivals.stream()
                .filter(other -> one.over(other).isFaster())
                .forEach(other -> wins.computeIfAbsent(
                                List.of(one.implementation(), other.implementation()), unseen -> new ArrayList<>())
                        .add(place))));
        List<String> swaps = new ArrayList<>();
        for (List<String> pair : List.copyOf(wins.keySet())) {
            List<String> ahead = wins.remove(pair);
            List<String> behind = wins.remove(List.of(pair.get(1), pair.get(0)));
            if (ahead != null && behind != null) {
                swaps.add(Names.code(pair.get(0)) + " beats " + Names.code(pair.get(1)) + " " + Words.list(ahead)
                        + ", but loses " + Words.list(behind));
            }
        }
        return swaps.isEmpty()
                ? "The order did not change: no two strategies clearly swap places."
                : "The order changed: " + String.join("; ", swaps) + ".";
    }

    private static String standing(Agreement agreement, Agreement.Both both) {
        Ratio shift = agreement.shift(both);
        return both.equals(agreement.baseline())
                ? "baseline"
                : !shift.hasInterval() ? "untested" : agrees(shift) ? "yes" : "no";
    }

    private static boolean agrees(Ratio shift) {
        return !shift.isSlower() && !shift.isFaster();
    }
}
