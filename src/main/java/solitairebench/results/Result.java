package solitairebench.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solitairebench.text.Folders;

/** One benchmark's result, from any source. It has the facts that its source gave. */
public record Result(Source source, Key cell, Outcome outcome, Score score, Settings settings, Facts facts) {

    /**
     * Where it was read.
     *
     * @param line 0 for a cell that has no score in the file
     * @param table its table's name, where a file has several that stay apart; otherwise empty
     * @param headings the headings above its table, outermost first
     * @param shortNames whether packages may be cut or abbreviated, as in JMH's text output
     */
    public record Source(String file, long line, String table, List<String> headings, boolean shortNames) {
        /** Makes a source in a file that has no tables to tell apart. */
        public Source(String file, long line) {
            this(file, line, "", List.of(), false);
        }

        public Source at(long otherLine) {
            return new Source(file, otherLine, table, headings, shortNames);
        }
    }

    /** What was measured: the identity of a result within a run. */
    public record Key(String benchmark, String mode, int threads, NavigableMap<String, String> params) {
        public String className() {
            return benchmark.substring(0, Math.max(0, benchmark.lastIndexOf('.')));
        }

        public String method() {
            return benchmark.substring(benchmark.lastIndexOf('.') + 1);
        }

        /** The benchmark without its package. */
        public String shortName() {
            return benchmark.substring(className().lastIndexOf('.') + 1);
        }

        public Key without(String param) {
            NavigableMap<String, String> others = new TreeMap<>(params);
            others.remove(param);
            return new Key(benchmark, mode, threads, others);
        }

        public Key with(String param, String value) {
            NavigableMap<String, String> more = new TreeMap<>(params);
            more.put(param, value);
            return new Key(benchmark, mode, threads, more);
        }

        public Key inAnyMode() {
            return new Key(benchmark, "", 0, params);
        }

        public Key named(String name) {
            return new Key(name, mode, threads, params);
        }
    }

    /** Whether it has a score and, if not, why. */
    public record Outcome(RunInfo.Status status, String detail) {
        public static final Outcome MEASURED = new Outcome(RunInfo.Status.MEASURED, "");

        /** The detail may be an exception's message, from any run or log. */
        public Outcome {
            detail = Folders.hidden(detail);
        }

        public String words() {
            return status.words() + (detail.isEmpty() ? "" : ": " + detail);
        }
    }

    /**
     * What JMH reports.
     *
     * @param samples how many values the score is the mean of, or 0 if unknown
     * @param forks the iteration scores of each fork; empty where the file has no raw data
     * @param least the lowest score that would have been printed as this one
     * @param most the highest
     */
    public record Score(
            Metric primary,
            Map<String, Metric> secondary,
            long samples,
            List<List<Double>> forks,
            double least,
            double most) {
        public static final Score NONE = exact(new Metric(Double.NaN, Double.NaN, "ops/s"), Map.of(), 0, List.of());

        public static Score exact(
                Metric primary, Map<String, Metric> secondary, long samples, List<List<Double>> forks) {
            return new Score(primary, secondary, samples, forks, primary.score(), primary.score());
        }

        /** The logarithm of the factor by which the printed digits may be off. */
        public double rounding() {
            return least > 0 && least < most ? Math.log(primary.score() / least) : 0;
        }

        /** Whether it was printed as a power of ten or as 0, and so says only what range it lies in. */
        public boolean isRough() {
            return most > 9 * least;
        }

        /** Whether both could be prints of one score. */
        public boolean mayBe(Score other) {
            return primary.unit().equals(other.primary.unit()) && least <= other.most && other.least <= most;
        }
    }

    /**
     * How it was run. The JDK and the warm-up are empty and the flags are null where that is unknown.
     *
     * @param unusual the options that made JMH's operation something other than the workload's
     */
    public record Settings(
            String jvm, @Nullable List<String> jvmArgs, String warmUp, int batchSize, List<String> unusual) {
        public static final Settings UNKNOWN = new Settings("", null, "", 1, List.of());
    }

    /** The time of one operation. JMH adds up the throughputs of its threads, each of which does its own. */
    public double secondsOf(double printed) {
        String unit = score.primary.unit();
        return Vocabulary.secondsPerOperation(printed, unit) * (Vocabulary.isThroughput(unit) ? threads() : 1);
    }

    public double seconds() {
        return secondsOf(score.primary.score());
    }

    public double fewestSeconds() {
        return Math.min(secondsOf(score.least), secondsOf(score.most));
    }

    public double mostSeconds() {
        return Math.max(secondsOf(score.least), secondsOf(score.most));
    }

    /** Returns JMH's count of threads, which is 1 where the file does not say. */
    public int threads() {
        return Math.max(1, cell.threads);
    }

    public boolean isMeasured() {
        return outcome.status == RunInfo.Status.MEASURED;
    }

    public boolean isPerOperation() {
        return settings.unusual.isEmpty();
    }

    /** The cell, whichever side of a comparison this is on. */
    public Key cellOnEitherSide() {
        return facts.cell().side() == Side.NONE ? cell : cell.without(RunInfo.SIDE_PARAM);
    }

    public Result from(Source other) {
        return new Result(other, cell, outcome, score, settings, facts);
    }

    public String param(String name) {
        return cell.params.getOrDefault(name, "");
    }

    /** Returns the folder of the run that it comes from. */
    public RunFolder runFolder() {
        return new RunFolder(Path.of(source.file()).resolveSibling(""));
    }

    /** Bytes allocated per operation, or NaN if unknown. */
    public double allocation() {
        // JMH's profiler may miss the threads that a solver starts, so a count made fork by fork has the last word.
        if (!facts.cell().forks().isEmpty() || !isPerOperation()) {
            return Objects.requireNonNullElse(facts.cell().allocatedBytes(), Double.NaN);
        }
        Metric perOperation = score.secondary.get("gc.alloc.rate.norm");
        if (perOperation != null) {
            return perOperation.score();
        }
        // JMH leaves the row out when nothing was allocated.
        Metric rate = score.secondary.get("gc.alloc.rate");
        return rate != null && rate.score() == 0 ? 0 : Double.NaN;
    }
}
