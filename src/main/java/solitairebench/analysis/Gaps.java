package solitairebench.analysis;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Sides;

/** Finds the cells of a comparison that have no two times to compare, and says whether they should have had. */
record Gaps(Sides sides, Map<Result.Key, Result.Key> newInAnyMode) {
    Gaps(Sides sides) {
        this(
                sides,
                sides.after().measured().stream()
                        .map(Result::cell)
                        .collect(Collectors.toMap(Result.Key::inAnyMode, cell -> cell, (first, later) -> first)));
    }
    /** A strategy that does not take a workload on any side that asked is no part of the comparison. */
    static boolean isDeclined(Pair pair) {
        return Stream.of(pair.before(), pair.after())
                .allMatch(half -> half.result().isEmpty() || half.is(RunInfo.Status.DECLINED));
    }

    /** Returns nothing if the cell can be compared. */
    Optional<Change> of(Pair pair) {
        Pair.Half old = pair.before();
        Pair.Half recent = pair.after();
        if (recent.is(RunInfo.Status.FAILED)
                || (recent.is(RunInfo.Status.GAVE_UP) && old.is(RunInfo.Status.MEASURED))) {
            return change(pair, Verdict.FAILED, Change.Gap.MISSING, outcome("new", recent));
        }
        if (recent.result().isEmpty()) {
            Result.Key was = pair.subject().cell();
            Result.Key now = newInAnyMode.get(was.inAnyMode());
            if (now != null && !sides.areTwoRuns()) {
                return change(
                        pair,
                        Verdict.ONLY_IN_OLD,
                        Change.Gap.MISSING,
                        now.mode().equals(was.mode())
                                ? "the threads have changed from " + was.threads() + " to " + now.threads()
                                : "the mode has changed from " + was.mode() + " to " + now.mode());
            }
            return listsWhatItAsked(sides.after())
                    ? change(pair, Verdict.ONLY_IN_OLD, Change.Gap.NOT_ASKED, "the new run did not ask for it")
                    : change(pair, Verdict.ONLY_IN_OLD, Change.Gap.MISSING, "it was removed, or it crashed");
        }
        if (old.result().isEmpty()) {
            return listsWhatItAsked(sides.before())
                    ? change(pair, Verdict.ONLY_IN_NEW, Change.Gap.NOT_ASKED, "the old run did not ask for it")
                    : change(pair, Verdict.ONLY_IN_NEW, Change.Gap.ADDED, "");
        }
        if (old.is(RunInfo.Status.FAILED)) {
            return change(pair, Verdict.FAILED, Change.Gap.MISSING, outcome("old", old));
        }
        if (!recent.is(RunInfo.Status.MEASURED)) {
            return change(
                    pair,
                    old.is(RunInfo.Status.MEASURED) ? Verdict.ONLY_IN_OLD : Verdict.NOT_COMPARED,
                    Change.Gap.MISSING,
                    outcome("new", recent));
        }
        if (!old.is(RunInfo.Status.MEASURED)) {
            return change(pair, Verdict.ONLY_IN_NEW, Change.Gap.MISSING, outcome("old", old));
        }
        if (!hasScore(recent)) {
            return change(
                    pair,
                    hasScore(old) ? Verdict.ONLY_IN_OLD : Verdict.NOT_COMPARED,
                    Change.Gap.MISSING,
                    "the new score is not a number");
        }
        if (!hasScore(old)) {
            return change(pair, Verdict.ONLY_IN_NEW, Change.Gap.MISSING, "the old score is not a number");
        }
        return whyUnlike(old.result().orElseThrow(), recent.result().orElseThrow())
                .flatMap(why -> change(pair, Verdict.NOT_COMPARED, Change.Gap.MISSING, why));
    }

    private static boolean hasScore(Pair.Half half) {
        return Double.isFinite(half.result().orElseThrow().score().primary().score());
    }

    /** JMH's own files leave out a benchmark that crashed. One run of two builds asks the same of both. */
    private boolean listsWhatItAsked(Dataset side) {
        return side.run().isPresent() && sides.against().isEmpty();
    }

    private static Optional<String> whyUnlike(Result old, Result recent) {
        RunInfo.WorkloadInfo first = old.facts().workload().orElse(null);
        RunInfo.WorkloadInfo second = recent.facts().workload().orElse(null);
        if (first != null && second != null && !(first.hasInputsOf(second) && first.hasAnswersOf(second))) {
            return Optional.of("the two sides had different " + (first.hasInputsOf(second) ? "answers" : "inputs"));
        }
        // A table does not say what its batch size was, and is given the benefit of the doubt.
        boolean bothSay =
                !old.score().forks().isEmpty() && !recent.score().forks().isEmpty();
        if (!old.settings().unusual().equals(recent.settings().unusual())
                || (bothSay && old.settings().batchSize() != recent.settings().batchSize())) {
            return Optional.of("the two sides count operations differently");
        }
        return Optional.empty();
    }

    private static String outcome(String side, Pair.Half half) {
        return "the " + side + " side " + half.result().orElseThrow().outcome().words();
    }

    private static Optional<Change> change(Pair pair, Verdict verdict, Change.Gap gap, String why) {
        return Optional.of(Change.withoutRatio(pair, verdict, gap, why));
    }
}
