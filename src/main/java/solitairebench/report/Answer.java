package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.results.RunInfo;

/** What a report comes to, in a few sentences. */
final class Answer {
    private static final int MOST_CALLS_NAMED = 3;

    /** Two rivals on a workload that the run could neither order nor call a tie. */
    private record OpenCall(GroupView view, String faster, String slower) {}

    private Answer() {}

    /** Tables of unknown workloads may measure anything, so no winner is named across them. */
    static Section of(List<GroupView> groups, Glossary glossary) {
        List<PuzzleView> puzzles = PuzzleView.of(groups, glossary);
        List<String> sentences =
                new ArrayList<>(puzzles.stream().map(PuzzleView::answer).toList());
        List<OpenCall> open = puzzles.stream()
                .flatMap(puzzle -> puzzle.views().stream())
                .flatMap(Answer::openCalls)
                .toList();
        if (open.isEmpty()) {
            return Section.saying(sentences);
        }
        List<OpenCall> named = open.subList(0, Math.min(MOST_CALLS_NAMED, open.size()));
        sentences.add(named.stream()
                .map(call -> call.faster + " against " + call.slower + " on " + PuzzleView.workloadOf(call.view))
                .collect(Collectors.joining(
                        "; ",
                        "Too noisy to call: ",
                        (open.size() > named.size() ? "; and " + (open.size() - named.size()) + " more" : "")
                                + (open.size() > 1 ? ". To settle the first:" : ". To settle it:"))));
        return new Section("", sentences, Table.EMPTY, List.of(), settling(open.get(0), glossary), List.of(), Map.of());
    }

    private static Stream<OpenCall> openCalls(GroupView view) {
        List<Group.Entry> entries = view.group().entries();
        return IntStream.range(1, entries.size())
                .filter(i -> entries.get(i).marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.UNPLACED))
                .mapToObj(i -> new OpenCall(
                        view,
                        entries.get(i - 1).implementation(),
                        entries.get(i).implementation()));
    }

    private static List<String> settling(OpenCall call, Glossary glossary) {
        RunInfo.WorkloadInfo workload = call.view.workload().orElseThrow();
        List<String> words = new ArrayList<>(List.of("solitaire-bench bench"));
        words.add(
                workload.name().equals(RunInfo.INPUT_WORKLOAD)
                        ? "--puzzle " + workload.puzzle() + " --input FILE"
                        : "--workload " + workload.name());
        words.add("--strategy " + call.faster + "," + call.slower + " --time 3m");
        if (!glossary.strategies().containsAll(List.of(call.faster, call.slower))) {
            words.add("--plugin FILE");
        }
        return words;
    }
}
