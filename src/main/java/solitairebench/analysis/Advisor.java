package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellInfo;
import solitairebench.results.Result;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;

/** Recommends the strategy with the least total time that fits. It knows strategies only by their measurements. */
public final class Advisor {
    private static final long JVM_BYTES = 8L << 20;
    public static final long MOST_SOLVES = 1_000_000_000_000L;
    private static final double SCAN_STEP = 1.2;

    private record Contender(
            CellInfo cell,
            CostCurve curve,
            @Nullable Long heapBytes,
            @Nullable String out) {
        double seconds(long solves) {
            return curve.total(solves).seconds();
        }
    }

    private final Advice.Question question;
    private final List<Contender> measured = new ArrayList<>();
    private final List<Advice.Candidate> unmeasured = new ArrayList<>();

    private final RunInfo run;
    private final List<String> notMeasured;

    private Advisor(RunInfo run, Advice.Question question, List<String> expected) {
        this.run = run;
        this.question = question;
        this.notMeasured = new ArrayList<>(expected);
    }

    /**
     * Empty if the run holds no cold and warm times per operation for the workload.
     *
     * @param expected the strategies that the user would expect to see
     */
    public static Optional<Advice> advise(
            RunInfo run, List<Result> results, Advice.Question question, List<String> expected) {
        var advisor = new Advisor(run, question, expected);
        for (RunCell own : question.cellsIn(run)) {
            advisor.add(
                    own.cell(),
                    results.stream()
                            .filter(result -> own.holds(result.cell()))
                            .findFirst()
                            .map(Timing::of)
                            .orElse(Timing.ABSENT));
        }
        advisor.measured.sort(Comparator.comparingDouble(contender -> contender.seconds(question.solves())));
        return advisor.measured.isEmpty() || !run.hasPlainScores() ? Optional.empty() : Optional.of(advisor.advise());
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

    private void add(CellInfo cell, Timing warm) {
        notMeasured.remove(cell.strategy());
        if (cell.status() != RunInfo.Status.MEASURED
                || !warm.isKnown()
                || cell.cold().isEmpty()) {
            String out = cell.status() == RunInfo.Status.MEASURED
                    ? "the run ended before measuring it"
                    : cell.status().words() + ": " + cell.detail();
            unmeasured.add(new Advice.Candidate(cell.strategy(), null, false, null, null, cell.threads(), out));
            return;
        }
        Long heap = heapOf(cell);
        var out = new StringJoiner("; ");
        if (question.maxMemory() != null && (heap == null || heap > question.maxMemory())) {
            out.add("needs " + heapWords(heap));
        }
        if (question.cores() != null && cell.threads() > question.cores()) {
            out.add("measured with " + cell.threads() + " threads");
        }
        measured.add(
                new Contender(cell, new CostCurve(cell.cold(), warm), heap, out.length() == 0 ? null : out.toString()));
    }

    private Advice advise() {
        List<Contender> fitting =
                measured.stream().filter(contender -> contender.out == null).toList();
        List<Advice.Candidate> candidates = Stream.concat(measured.stream().map(this::candidate), unmeasured.stream())
                .sorted(Comparator.comparing(candidate -> candidate.out() != null))
                .toList();
        if (fitting.isEmpty()) {
            Contender nearest = Collections.min(
                    measured,
                    Comparator.<Contender, Boolean>comparing(contender ->
                                    question.cores() != null && contender.cell.threads() > question.cores())
                            .thenComparingLong(
                                    contender -> Objects.requireNonNullElse(contender.heapBytes, Long.MAX_VALUE)));
            String name = nearest.cell.strategy();
            String reason = "Nothing fits. The nearest is " + name + ": " + nearest.out + ".";
            return new Advice(
                    question,
                    null,
                    reason,
                    null,
                    name,
                    List.of(),
                    false,
                    List.of(),
                    candidates,
                    notMeasured,
                    startSeconds(),
                    run.formatVersion() == 1);
        }
        Contender best = fitting.get(0);
        Timing total = best.curve.total(question.solves());
        List<String> ties = fitting.stream()
                .skip(1)
                .filter(rival ->
                        !Ratio.of(rival.curve.total(question.solves()), total).isSlower())
                .map(rival -> rival.cell.strategy())
                .toList();
        return new Advice(
                question,
                best.cell.strategy(),
                reason(fitting),
                fitting.size() > 1 ? fitting.get(1).cell.strategy() : null,
                null,
                ties,
                best.curve.isExtrapolated(question.solves()),
                Stream.of(crossover(fitting, 1), crossover(fitting, MOST_SOLVES))
                        .flatMap(Optional::stream)
                        .toList(),
                candidates,
                notMeasured,
                startSeconds(),
                run.formatVersion() == 1);
    }

    private @Nullable Double startSeconds() {
        return question.jvmIn(run).map(RunInfo.JvmInfo::startSeconds).orElse(null);
    }

    private static String heapWords(@Nullable Long bytes) {
        return bytes == null ? "an unknown heap" : Words.bytes(bytes.doubleValue()) + " of heap";
    }

    private Advice.Candidate candidate(Contender contender) {
        return new Advice.Candidate(
                contender.cell.strategy(),
                contender.seconds(question.solves()),
                contender.curve.isExtrapolated(question.solves()),
                contender.cell.retainedBytes(),
                contender.heapBytes,
                contender.cell.threads(),
                contender.out);
    }

    private String reason(List<Contender> fitting) {
        Contender best = fitting.get(0);
        String standing =
                fitting.size() == 1 ? "is the only one that fits" : "has the least total time of those that fit";
        return "Use " + best.cell.strategy() + ": it " + standing + ", " + Words.time(best.seconds(question.solves()))
                + " for " + Words.count(question.solves(), "operation") + " from a cold start"
                + (best.curve.isExtrapolated(question.solves()) ? " (extrapolated)" : "") + ", in "
                + heapWords(best.heapBytes) + ".";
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
        return Collections.min(fitting, Comparator.comparingDouble(contender -> contender.seconds(solves)))
                .cell
                .strategy();
    }
}
