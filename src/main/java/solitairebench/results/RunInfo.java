package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of {@code run.json}: all that JMH's own files leave out. {@code docs/formats.md} describes each field.
 * Those that format 1 lacks may be absent, and unknown ones are ignored, so a later measurement needs no new version.
 *
 * @param repeatWith the options of {@code bench} that set its cells up, beyond their names; null if they are not recorded
 */
public record RunInfo(
        int formatVersion,
        String commit,
        String started,
        String preset,
        boolean complete,
        int rounds,
        long seed,
        List<String> jmhOptions,
        Machine machine,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean paired,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> unusualSettings,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<JvmInfo> jvms,
        @JsonSetter(nulls = Nulls.SET) @Nullable Against against,
        @JsonSetter(nulls = Nulls.SET) @Nullable Usage usage,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> notes,
        @JsonSetter(nulls = Nulls.SET) @Nullable List<String> repeatWith,
        List<WorkloadInfo> workloads,
        List<CellInfo> cells) {
    public static final int FORMAT_VERSION = 2;
    public static final String SMOKE = "smoke";
    public static final String INPUT_WORKLOAD = "input";
    public static final String STRATEGY_PARAM = "strategy";
    public static final String WORKLOAD_PARAM = "workload";
    public static final String JVM_PARAM = "jvm";
    public static final String SIDE_PARAM = "side";
    public static final String THREADS_PARAM = "threads";

    /** Every note about a turn or a fork that did not count begins with this. */
    public static final String DROPPED = "Dropped ";

    /** Every note about a method that no workload calls begins with this. */
    public static final String NOT_TIMED = "Not timed: ";

    private static final double LOADED = 0.25;
    private static final double THROTTLED = 0.1;

    /** Format 1 has only the options as they were typed. */
    private static final Pattern UNUSUAL_OPTION = Pattern.compile(
            "(?<!\\S)--?((bs|opi|t|tg)[ =]?(?!1(?!\\S))(\\d\\S*|max)|bm[ =]?\\S*(?i:ss|single|all)\\S*)");

    public RunInfo {
        if (formatVersion == 1) {
            unusualSettings = UNUSUAL_OPTION
                    .matcher(String.join(" ", jmhOptions))
                    .results()
                    .map(MatchResult::group)
                    .toList();
        }
    }

    /**
     * A workload's inputs.
     *
     * @param contentDigest of the inputs as they were read, however their file was saved; empty in older runs
     * @param tableSize the positions that the inputs of one operation could be in, reachable or not
     * @param crossover whether it is one of a series that differ in the share of that table which they reach
     * @param depth the most calls that were open at once; null unless it is of a user's recurrence
     * @param tableFilled the positions among those that a table solver fills
     * @param answersDigest of a recurrence's answers; otherwise empty
     * @param sizeError the relative standard error of the mean size of a recurrence's inputs
     * @param withoutGain why no memo is a real gain on these inputs of a recurrence; empty if one may be
     * @param shareError the relative standard error of the positions reached for a size, from the few inputs that were timed
     */
    public record WorkloadInfo(
            String puzzle,
            String benchmark,
            String name,
            String description,
            String operationNoun,
            int operations,
            int batchSize,
            String digest,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double positionsPerInput,
            boolean scaleOnly,
            Map<String, Integer> axes,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String contentDigest,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double tableSize,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean crossover,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer depth,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double tableFilled,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String answersDigest,
            @JsonSetter(nulls = Nulls.AS_EMPTY) double sizeError,
            @JsonSetter(nulls = Nulls.AS_EMPTY) double shareError,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String withoutGain)
            implements Serializable {
        public WorkloadInfo {
            Field.require("batchSize", batchSize > 0);
            // Older runs do not record it. Of their two puzzles, the table solvers of one fill every other entry.
            if (tableFilled == null && tableSize != null) {
                tableFilled = puzzle.equals("patience") ? Math.ceil(tableSize / 2) : tableSize;
            }
        }

        /** The positions that a plain search reaches in one operation, over those that a table solver fills. NaN if unknown. */
        public double reachedShare() {
            return positionsPerInput == null || tableFilled == null
                    ? Double.NaN
                    : positionsPerInput * batchSize / tableFilled;
        }

        public boolean hasInputsOf(WorkloadInfo other) {
            return (contentDigest.isEmpty() || other.contentDigest.isEmpty())
                    ? digest.equals(other.digest)
                    : contentDigest.equals(other.contentDigest);
        }

        /** A recurrence is the user's own code, and may have been changed to solve another problem. */
        public boolean hasAnswersOf(WorkloadInfo other) {
            return answersDigest.isEmpty()
                    || other.answersDigest.isEmpty()
                    || answersDigest.equals(other.answersDigest);
        }

        @JsonIgnore
        public boolean isOfARecurrence() {
            return depth != null;
        }

        public String title() {
            return puzzle + " " + name;
        }
    }

    /**
     * A JVM that cells ran in, with the flags that it really had.
     *
     * @param label as given to {@code --jvm}; otherwise empty
     * @param startSeconds how long {@code solve} takes in it with nothing to solve
     */
    public record JvmInfo(
            String label,
            String jdk,
            List<String> flags,
            String collector,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double startSeconds) {}

    /**
     * What the new side was set against.
     *
     * @param threshold the smallest change that matters, as a share
     * @param identical whether both sides are the same file, byte for byte
     */
    public record Against(
            String file,
            double threshold,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean identical) {}

    /**
     * How the run used the machine.
     *
     * @param timedSeconds the part of its time that lay in timed turns
     * @param otherLoad the mean share of the processors that other programs used
     * @param throttled the share of the timed periods in which a CPU quota was used up
     */
    public record Usage(
            double seconds,
            double timedSeconds,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double otherLoad,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double throttled) {}

    /** The time since a new JVM first touched the strategy, once it had done so many operations. */
    public record ColdPoint(long operations, double seconds) {
        public ColdPoint {
            Field.require("seconds", seconds > 0 && Double.isFinite(seconds));
        }
    }

    public enum Status {
        MEASURED,
        DECLINED,
        GAVE_UP,
        FAILED,
        /** The run ended before its first round. No file holds this. */
        UNFINISHED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Whether options of {@code bench} name no folder, and hold no JVM flag whose value a report must not show. */
    public static boolean isPublishable(List<String> options) {
        return options.stream()
                .flatMap(word ->
                        Stream.of(word.replaceFirst("^[\\w.][\\w.-]*=", "").split("\\s+", -1)))
                .allMatch(part ->
                        part.startsWith("-") ? JvmFlags.shown(part).equals(part) : !part.matches("(?s).*[/\\\\].*"));
    }

    public List<CellInfo> cellsOf(WorkloadInfo workload) {
        return cells.stream()
                .filter(cell ->
                        cell.puzzle().equals(workload.puzzle) && cell.workload().equals(workload.name))
                .toList();
    }

    /** A result for each cell, with its scores from JMH's file where it has any. */
    public Dataset dataset(String file, List<Result> scored) {
        Map<Result.Key, List<Result>> scores = scored.stream()
                .collect(Collectors.groupingBy(
                        result -> result.cell().inAnyMode(), LinkedHashMap::new, Collectors.toList()));
        List<Result> results = new ArrayList<>();
        for (WorkloadInfo workload : workloads) {
            for (CellInfo cell : cellsOf(workload)) {
                List<Result> own = scores.remove(new Result.Key(workload.benchmark, "", 0, cell.params()));
                for (Result jmh : own == null ? List.of(unscored(file, workload, cell, scored)) : own) {
                    Result.Settings given = jmh.settings();
                    results.add(new Result(
                            jmh.source(),
                            jmh.cell(),
                            jmh.outcome(),
                            jmh.score(),
                            new Result.Settings(given.jvm(), given.jvmArgs(), "", given.batchSize(), unusualSettings),
                            new Facts(
                                    Optional.of(workload),
                                    started,
                                    paired && !cell.forks().isEmpty(),
                                    cell)));
                }
            }
        }
        scores.values().forEach(results::addAll);
        return new Dataset(results, Map.of(file, this), List.of());
    }

    /** A cell without a score is given the mode and the settings of the others, as it would have had them. */
    private Result unscored(String file, WorkloadInfo workload, CellInfo cell, List<Result> others) {
        Optional<Result> other = others.stream().findFirst();
        return new Result(
                new Result.Source(file, 0),
                new Result.Key(
                        workload.benchmark,
                        other.map(result -> result.cell().mode()).orElse("thrpt"),
                        other.map(result -> result.cell().threads()).orElse(1),
                        cell.params()),
                cell.status() == Status.MEASURED
                        ? new Result.Outcome(
                                Status.UNFINISHED,
                                keptNoFork() ? "none of its turns counted" : "the run ended before measuring it")
                        : new Result.Outcome(cell.status(), cell.detail()),
                Result.Score.NONE,
                new Result.Settings(
                        "",
                        null,
                        "",
                        other.map(result -> result.settings().batchSize()).orElse(1),
                        List.of()),
                Facts.NONE);
    }

    /** Whether it finished rounds, dropped turns of them, and records the time of no fork. */
    public boolean keptNoFork() {
        return rounds > 0
                && notes.stream().anyMatch(note -> note.startsWith(DROPPED))
                && cells.stream().allMatch(cell -> cell.forks().isEmpty());
    }

    /** Whether a JMH operation is one of the workload's, so that scores are times per deal or batch. */
    public boolean hasPlainScores() {
        return unusualSettings.isEmpty();
    }

    /** Reasons not to lean on this run. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (preset.equals(SMOKE)) {
            caveats.add("This is a smoke run: it shows that the harness works, and its figures are no evidence.");
        }
        if (!complete) {
            caveats.add("The run is incomplete: it holds " + rounds + " finished round(s).");
        }
        // The load at the start may be only that of the build.
        Double others = usage == null ? null : usage.otherLoad;
        if (others != null ? others >= LOADED : machine.load() > 2 * machine.cores()) {
            caveats.add("The machine was loaded: other programs were using it during the run. That slows strategies"
                    + " unequally, so measure again when it is idle.");
        }
        if (usage != null && usage.throttled != null && usage.throttled >= THROTTLED) {
            caveats.add(
                    "A CPU quota held the forks back while they were timed. That slows parallel strategies most, so measure again with a quota of whole cores, or with none.");
        }
        if (!hasPlainScores()) {
            caveats.add(
                    "With " + String.join(" and ", unusualSettings)
                            + ", a score is not the warm time of one operation, so this run gives no such times and no advice.");
        }
        return caveats;
    }
}
