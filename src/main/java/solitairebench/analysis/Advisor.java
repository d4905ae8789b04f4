package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** Recommends the strategy with the least total time that fits. It knows strategies only by their measurements. */
public final class Advisor {
    public static final long MOST_SOLVES = 1_000_000_000_000L;

    private static final long JVM_BYTES = 8L << 20;
    private static final double SCAN_STEP = 1.2;

    private record Contender(Advice.Candidate candidate, CostCurve curve) {
        String strategy() {
            return candidate.strategy();
        }
    }

    private final RunInfo run;
    private final Advice.Question question;
    private final List<Contender> measured = new ArrayList<>();
    private final List<Advice.Candidate> unmeasured = new ArrayList<>();

    private Advisor(RunInfo run, Advice.Question question) {
        this.run = run;
        this.question = question;
    }

    /**
     * Returns nothing if the dataset is no run with cold and warm times per operation for the workload.
     *
     * @param expected the strategies that the user would expect to see
     */
    public static Optional<Advice> advise(Dataset dataset, Advice.Question question, List<String> expected) {
        return dataset.run().filter(RunInfo::hasPlainScores).flatMap(run -> {
            var advisor = new Advisor(run, question);
            var timings = new Timings(dataset);
            for (CellInfo cell : question.cellsIn(run)) {
                dataset.results().stream()
                        .filter(result -> result.cell().params().equals(cell.params()))
                        .filter(result -> result.facts().workload().stream()
                                .anyMatch(workload -> workload.puzzle().equals(cell.puzzle())))
                        .findFirst()
                        .ifPresent(result -> advisor.add(cell, result.outcome(), timings.of(result)));
            }
            return advisor.measured.isEmpty() ? Optional.empty() : Optional.of(advisor.advise(expected));
        });
    }

    /**
     * Format 1 measured no heaps. A table that doubles needs room beside its old selves, which add up to its own size.
     */
    private @Nullable Long heapOf(CellInfo cell) {
        Long retained = cell.retainedBytes();
        if (run.formatVersion() > 1 || retained == null) {
            return cell.heapBytes();
        }
        return retained + Math.min(retained, Objects.requireNonNullElse(cell.discardedBytes(), 0L)) + JVM_BYTES;
    }

    private void add(CellInfo cell, Result.Outcome outcome, Timing warm) {
        if (!warm.isKnown() || cell.cold().isEmpty()) {
            String out = warm.isKnown() ? "its cold start was not timed" : outcome.words();
            unmeasured.add(new Advice.Candidate(cell.strategy(), null, false, null, null, cell.threads(), out));
            return;
        }
        Long heap = heapOf(cell);
        var out = new StringJoiner("; ");
        if (question.maxMemory() != null && (heap == null || heap > question.maxMemory())) {
            out.add(heap == null ? "its heap was not measured" : "needs " + heapWords(heap));
        }
        if (needsMoreCores(cell.threads())) {
            out.add("measured with " + cell.threads() + " threads");
        }
        var curve = new CostCurve(cell.cold(), warm);
        measured.add(new Contender(
                new Advice.Candidate(
                        cell.strategy(),
                        curve.seconds(question.solves()),
                        curve.isExtrapolated(question.solves()),
                        cell.retainedBytes(),
                        heap,
                        cell.threads(),
                        out.length() == 0 ? null : out.toString()),
                curve));
    }

    private boolean needsMoreCores(int threads) {
        return question.cores() != null && threads > question.cores();
    }

    private Advice advise(List<String> expected) {
        measured.sort(Comparator.comparingDouble(contender -> contender.curve.seconds(question.solves())));
        List<Contender> fitting = measured.stream()
                .filter(contender -> contender.candidate.out() == null)
                .toList();
        List<Advice.Candidate> candidates = Stream.concat(
                        measured.stream().map(Contender::candidate), unmeasured.stream())
                .sorted(Comparator.comparing(candidate -> candidate.out() != null))
                .toList();
        Advice.Candidate nearest = measured.stream()
                .map(Contender::candidate)
                .min(Comparator.<Advice.Candidate, Boolean>comparing(one -> needsMoreCores(one.threads()))
                        .thenComparingLong(one -> Objects.requireNonNullElse(one.heapBytes(), Long.MAX_VALUE)))
                .orElseThrow();
        boolean fits = !fitting.isEmpty();
        Map<String, Ratio> undecided = rivals(fitting, Ratio::isUndecided);
        return new Advice(
                question,
                fits ? fitting.get(0).strategy() : null,
                fits ? reason(fitting) : whyNone(nearest, Advice.withoutHeap(candidates)),
                fitting.size() > 1 ? fitting.get(1).strategy() : null,
                fits ? null : nearest.strategy(),
                List.copyOf(rivals(fitting, Ratio::isTie).keySet()),
                List.copyOf(undecided.keySet()),
                undecided,
                fits && fitting.get(0).candidate.extrapolated(),
                Stream.of(1L, MOST_SOLVES)
                        .filter(limit -> fits)
                        .flatMap(limit -> crossover(fitting, limit).stream())
                        .toList(),
                candidates,
                expected.stream()
                        .filter(id -> candidates.stream()
                                .noneMatch(one -> one.strategy().equals(id)))
                        .toList(),
                question.jvmIn(run).map(RunInfo.JvmInfo::startSeconds).orElse(null),
                run.formatVersion() == 1);
    }

    private String whyNone(Advice.Candidate nearest, List<String> withoutHeap) {
        if (question.maxMemory() != null && !withoutHeap.isEmpty()) {
            return "This run cannot say what fits: the heaps of " + Words.list(withoutHeap) + " were not measured.";
        }
        return "Nothing fits. The nearest is " + nearest.strategy() + ": " + nearest.out() + "."
                + (question.maxMemory() == null
                        ? ""
                        : " That heap includes the inputs of a whole operation, held at once. A program that streams them, as solve does, needs less.");
    }

    private Map<String, Ratio> rivals(List<Contender> fitting, Predicate<Ratio> standing) {
        Map<String, Ratio> ratios = new LinkedHashMap<>();
        fitting.stream()
                .skip(1)
                .forEach(rival ->
                        ratios.put(rival.strategy(), rival.curve.over(fitting.get(0).curve, question.solves())));
        ratios.values().removeIf(standing.negate());
        return ratios;
    }

    private static String heapWords(@Nullable Long bytes) {
        return bytes == null ? "an unknown heap" : Words.bytes(bytes.doubleValue()) + " of heap";
    }

    private String reason(List<Contender> fitting) {
        Contender best = fitting.get(0);
        String standing = fitting.size() > 1
                ? "has the least total time of those that fit"
                : measured.size() > 1 ? "is the only one measured that fits" : "is the only one measured";
        return "Use " + best.strategy() + ": it " + standing + ", " + Words.time(best.curve.seconds(question.solves()))
                + " for " + Words.count(question.solves(), "operation") + " from a cold start"
                + (best.candidate.extrapolated() ? " (extrapolated)" : "") + ", in "
                + heapWords(best.candidate.heapBytes()) + ", on " + Words.count(best.candidate.threads(), "thread")
                + ". The JVM needs more memory beside its heap, so a container must allow more.";
    }

    /** Walks from the count asked for towards {@code limit} in steps, then bisects the step where the best changes. */
    private Optional<Advice.Crossover> crossover(List<Contender> fitting, long limit) {
        String best = bestAt(fitting, question.solves());
        long same = question.solves();
        while (same != limit) {
            long other = limit > same
                    ? Math.min(limit, (long) Math.ceil(same * SCAN_STEP))
                    : Math.max(limit, (long) (same / SCAN_STEP));
            if (!bestAt(fitting, other).equals(best)) {
                while (Math.abs(other - same) > 1) {
                    long middle = same + (other - same) / 2;
                    boolean unchanged = bestAt(fitting, middle).equals(best);
                    same = unchanged ? middle : same;
                    other = unchanged ? other : middle;
                }
                return Optional.of(new Advice.Crossover(other, bestAt(fitting, other)));
            }
            same = other;
        }
        return Optional.empty();
    }

    private static String bestAt(List<Contender> fitting, long solves) {
        return Collections.min(fitting, Comparator.comparingDouble(contender -> contender.curve.seconds(solves)))
                .strategy();
    }
}
