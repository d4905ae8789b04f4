package solitairebench.report.runs;

import java.util.List;
import java.util.Map;
import java.util.Set;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/**
 * What a report is told of the suite, of which it knows nothing itself.
 *
 * @param strategies the built-in ones, in the order of their colours
 * @param classic the classic five
 * @param withoutThreads the classic strategy that the parallel one would be without its threads
 * @param workloads the built-in ones
 */
public record Glossary(
        Map<String, PuzzleTerms> puzzles,
        List<String> strategies,
        List<String> classic,
        String withoutThreads,
        Set<String> workloads) {
    public record PuzzleTerms(String title, String rules) {}

    PuzzleTerms puzzle(String name) {
        return puzzles.getOrDefault(
                name,
                new PuzzleTerms(
                        name,
                        "A class with a recursive method. A position is one set of its arguments, a memo stores the result of each, and the table is all the positions within their ranges. Gains are over yours, if that was raced, or else over boxed-map."));
    }

    boolean isBuiltIn(String strategy) {
        return strategies.contains(strategy);
    }

    /** What to call a strategy that is none of the classic five. */
    String kindOfOther(Result result) {
        return isOfARecurrence(result)
                ? "layout"
                : isBuiltIn(result.param(RunInfo.STRATEGY_PARAM)) ? "tuned" : "plug-in";
    }

    private static boolean isOfARecurrence(Result result) {
        return result.facts().workload().stream().anyMatch(RunInfo.WorkloadInfo::isOfARecurrence);
    }

    /** On other numbers of threads, a classic strategy is set beside the five instead of among them. A recurrence's layouts all race alike. */
    public boolean isClassic(Result result) {
        return classic.contains(result.param(RunInfo.STRATEGY_PARAM))
                && !result.facts().cell().extraThreadCount()
                && !isOfARecurrence(result);
    }
}
