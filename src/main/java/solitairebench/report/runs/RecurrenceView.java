package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;

/** What a run of a user's recurrence comes to: for each workload, the layout to take and what it gains. */
final class RecurrenceView {
    /** The layout that most people have today. */
    private static final String USUAL = "boxed-map";

    private static final long USUAL_STACK = 1 << 20;

    private RecurrenceView() {}

    static Section of(WorkloadView view) {
        Group.Entry best = view.group().entries().get(0);
        List<String> lines = new ArrayList<>(List.of(standing(view, best)));
        if (isUntested(view.group())) {
            lines.add("No error is known to judge that by.");
        }
        view.group().leaders().stream()
                .filter(rival -> rival.over(best).hasInterval())
                .skip(1)
                .findFirst()
                .ifPresent(rival -> lines.add(Names.code(rival.implementation())
                        + (rival.over(best).isTie() ? " is as fast." : " is too close to tell from it.")));
        if (best.result().facts().cell().threads() > 1) {
            view.group()
                    .among(result -> result.facts().cell().threads() == 1
                            && !result.facts().cell().extraThreadCount())
                    .ifPresent(alone -> lines.add("On one thread, " + claim(alone) + ", at "
                            + Words.time(alone.entries().get(0).seconds()) + "."));
        }
        lines.add("The search reaches " + Words.share(view.workload().reachedShare()) + " of the table, and recurses "
                + Words.count(requireNonNull(view.workload().depth()), "call") + " deep" + stacks(view, best) + ".");
        String source = best.result().facts().cell().source();
        lines.add(source.isEmpty() ? "Keep your own file." : "Copy " + source + ".");
        return Section.list(view.title(), lines).linking(source.isEmpty() ? Map.of() : Map.of(source, source));
    }

    private static boolean isUntested(Group group) {
        return group.entries().size() > 1
                && !group.entries().get(1).over(group.entries().get(0)).hasInterval();
    }

    /** It says no more than the table does. */
    private static String claim(Group group) {
        boolean clear = group.entries().size() > 1 && group.leaders().size() == 1 && !isUntested(group);
        return Names.code(WorkloadView.strategyOf(group.entries().get(0)))
                + (clear ? " is the fastest" : " has the lowest time");
    }

    private static String standing(WorkloadView view, Group.Entry best) {
        Long heap = best.result().facts().cell().heapBytes();
        int threads = best.result().facts().cell().threads();
        return claim(view.group())
                + (threads > 1 ? ", on " + threads + " threads" : "")
                + (Double.isNaN(best.seconds()) ? "" : ": " + Words.time(best.seconds()) + " for an input")
                + view.entryOf(USUAL)
                        .filter(usual -> !usual.equals(best))
                        .map(usual -> usual.over(best))
                        .filter(Ratio::hasInterval)
                        .map(gain -> ", " + Words.withInterval(gain) + " times as fast as " + Names.code(USUAL))
                        .orElse("")
                + (heap == null
                        ? ". Its heap was not measured."
                        : ", in a heap of " + Words.heap(heap.doubleValue()) + ".");
    }

    /** The winner's stack or, if the usual one will do for that, the largest that a rival needs. */
    private static String stacks(WorkloadView view, Group.Entry best) {
        ToLongFunction<Group.Entry> stack = entry ->
                Objects.requireNonNullElse(entry.result().facts().cell().stackBytes(), 0L);
        Group.Entry needy = stack.applyAsLong(best) > USUAL_STACK
                ? best
                : Collections.max(view.group().entries(), Comparator.comparingLong(stack));
        return stack.applyAsLong(needy) <= USUAL_STACK
                ? ""
                : ", for which " + Names.code(needy.implementation()) + " needs -Xss" + (stack.applyAsLong(needy) >> 20)
                        + "m"
                        + (needy.equals(best) || best.result().facts().cell().stackBytes() == null
                                ? ""
                                : "; the fastest needs no larger stack");
    }
}
