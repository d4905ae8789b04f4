package solitairebench.report.runs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.views.Columns;
import solitairebench.results.CellInfo;
import solitairebench.results.Result;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;

/** What a run of a user's recurrence comes to: for each workload, the layout to take and what it gains. */
final class RecurrenceView {
    /** The layout that most people have today. */
    static final String USUAL = "boxed-map";

    /** What this user has today, if they raced it. */
    private static final String YOURS = "yours";

    static final long USUAL_STACK = 1 << 20;

    private RecurrenceView() {}

    static Section of(WorkloadView view) {
        if (!view.workload().withoutGain().isEmpty()) {
            return Section.list(
                    view.title() + ": no layout is a real gain",
                    Stream.concat(Stream.of(view.workload().withoutGain()), notTimed(view))
                            .toList());
        }
        Group all = view.group();
        Group.Entry best = all.entries().get(0);
        List<String> lines = new ArrayList<>(List.of(standing(view, best)));
        if (isUntested(all)) {
            lines.add("No error is known to judge that by.");
        }
        all.leaders().stream()
                .filter(rival -> rival.over(best).hasInterval())
                .skip(1)
                .findFirst()
                .ifPresent(rival -> lines.add(Names.code(rival.implementation())
                        + (rival.over(best).isTie() ? " is as fast." : " is too close to tell from it.")));
        double share = view.workload().reachedShare();
        lines.add("The search " + (Double.isNaN(share) ? "" : "reaches " + Words.share(share) + " of the table, and ")
                + "recurses " + Words.count(requireNonNull(view.workload().depth()), "call") + " deep"
                + stacks(view, best) + ".");
        lines.add(whatToDo(best.result()));

        List<Result> named = new ArrayList<>(List.of(best.result()));
        BiConsumer<String, Predicate<Result>> alternative = (lead, among) -> all.among(among)
                .filter(some -> !named.contains(some.entries().get(0).result()))
                .ifPresent(some -> {
                    Group.Entry first = some.entries().get(0);
                    named.add(first.result());
                    lines.add(lead + claim(some) + ", at " + Columns.timeInProse(first)
                            + fileOf(first.result()).map(file -> ": " + file).orElse("") + ".");
                });
        alternative.accept("Of the written files, ", result -> fileOf(result).isPresent());
        alternative.accept(
                "On one thread, ",
                result -> result.facts().cell().threads() == 1
                        && !result.facts().cell().extraThreadCount());
        if (Double.isNaN(share)) {
            view.run().notes().stream()
                    .filter(note -> note.contains("Ranges.of"))
                    .forEach(lines::add);
        }
        notTimed(view).forEach(lines::add);
        return Section.list(view.title() + ": what to take", lines).linking(links(named));
    }

    private static Stream<String> notTimed(WorkloadView view) {
        return view.run().notes().stream().filter(note -> note.startsWith(RunInfo.NOT_TIMED));
    }

    /** Links each layout's name for its file to the page of its changes or, in an older run, to the file itself. */
    static Map<String, Path> links(List<Result> results) {
        Map<String, Path> links = new LinkedHashMap<>();
        for (Result result : results) {
            CellInfo cell = result.facts().cell();
            Optional<Path> file = cell.rewritten().isEmpty()
                    ? RunFolder.within(result.runFolder().path(), cell.source())
                    : RunFolder.within(result.runFolder().sources(), cell.rewritten());
            file.map(source -> Files.exists(source.resolveSibling(RunFolder.DIFF))
                            ? source.resolveSibling(RunFolder.DIFF)
                            : source)
                    .ifPresent(target -> links.put(fileOf(result).orElseThrow(), target));
        }
        return links;
    }

    /** Returns a layout's file as seen from beside the run folder or, for the subclass of an older run, from within it. */
    static Optional<String> fileOf(Result result) {
        CellInfo cell = result.facts().cell();
        Path sources = result.runFolder().sources().getFileName();
        return Optional.of(cell.rewritten().isEmpty() ? cell.source() : sources + "/" + cell.rewritten())
                .filter(file -> !file.isEmpty());
    }

    private static String whatToDo(Result result) {
        return fileOf(result)
                .map(file -> result.facts().cell().source().isEmpty()
                        ? "Replace your file with " + file + ". Its callers need no change"
                                + (result.param(RunInfo.STRATEGY_PARAM).equals("hash-memo")
                                        ? ", but it needs the library fastutil."
                                        : ".")
                                + (" " + result.facts().cell().cost()).stripTrailing()
                        : "Copy " + file + " beside your class, and create it instead.")
                .orElse("Keep your own file.");
    }

    private static boolean isUntested(Group group) {
        return group.entries().size() > 1
                && !group.entries().get(1).over(group.entries().get(0)).hasInterval();
    }

    /** Names the leader, and claims no more for it than the table shows. */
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
                + (Double.isNaN(best.seconds()) ? "" : ": " + Columns.timeInProse(best) + " for an input in a warm JVM")
                + view.entryOf(YOURS)
                        .or(() -> view.entryOf(USUAL))
                        .filter(usual -> !usual.equals(best) && usual.over(best).hasInterval())
                        .map(usual -> ", " + Words.withInterval(usual.over(best)) + " times as fast as "
                                + Names.code(WorkloadView.strategyOf(usual)))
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
