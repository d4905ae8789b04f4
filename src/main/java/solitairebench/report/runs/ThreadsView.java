package solitairebench.report.runs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;

/** What threads gain, for the parallel strategies that ran on several numbers of them. */
public final class ThreadsView {
    private record Count(WorkloadView view, Group.Entry entry) {
        int threads() {
            return entry.result().facts().cell().threads();
        }

        Ratio speedUpOver(Optional<Group.Entry> other) {
            return other.map(slower -> slower.over(entry)).orElse(Ratio.UNKNOWN);
        }

        Ratio overOneThread() {
            return speedUpOver(kinOf(view, WorkloadView.strategyOf(entry))
                    .filter(kin -> kin.result().facts().cell().threads() == 1)
                    .findFirst());
        }
    }

    private ThreadsView() {}

    public static Section of(List<WorkloadView> views, Glossary glossary) {
        List<Count> rows = views.stream()
                .flatMap(view -> view.group().entries().stream()
                        .filter(entry -> entry.result().facts().cell().extraThreadCount())
                        .map(WorkloadView::strategyOf)
                        .distinct()
                        .flatMap(strategy -> kinOf(view, strategy)
                                .map(entry -> new Count(view, entry))
                                .sorted(Comparator.comparingInt(Count::threads))))
                .toList();
        Function<Count, Ratio> overPlain = row -> row.speedUpOver(row.view.entryOf(glossary.withoutThreads()));
        Table table = Table.of(rows)
                .text(
                        "Cell",
                        row -> Names.code(WorkloadView.strategyOf(row.entry)) + " on "
                                + Names.code(row.view.workload().name())
                                + row.view.variant(row.view.group().key()))
                .number("Threads", row -> Integer.toString(row.threads()))
                .quantity("Time/op", row -> row.entry.seconds(), Words::time)
                .number("Over 1 thread", row -> Words.withInterval(row.overOneThread()))
                .means("the speed-up over the same strategy on one thread, with its 95% interval.")
                .number("Over " + Names.code(glossary.withoutThreads()), overPlain.andThen(Words::withInterval))
                .means("the speed-up over that strategy, which has no threads.")
                .remark(
                        "Warning",
                        row -> warning(
                                row,
                                glossary.isBuiltIn(WorkloadView.strategyOf(row.entry))
                                        ? overPlain.apply(row)
                                        : Ratio.UNKNOWN))
                .build();
        return new Section("Threads", List.of(), table, List.of());
    }

    private static Stream<Group.Entry> kinOf(WorkloadView view, String strategy) {
        return view.group().entries().stream()
                .filter(entry -> WorkloadView.strategyOf(entry).equals(strategy));
    }

    private static String warning(Count row, Ratio overPlain) {
        if (row.overOneThread().low() > row.threads() || overPlain.low() > row.threads()) {
            return "a speed-up above the number of threads: more than the threads differs, such as the compiled code or the caches in use";
        }
        int cores = row.view.run().machine().cores();
        return row.threads() > cores ? "more threads than the " + Words.count(cores, "core") : "";
    }
}
