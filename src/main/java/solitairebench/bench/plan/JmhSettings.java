package solitairebench.bench.plan;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import solitairebench.bench.child.TurnTaking;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.TempFolder;

/** The plain JMH options that the user gave, which override a preset's. */
public final class JmhSettings {
    private static final String GC = "gc";
    static final String JFR = "jfr";

    /** The options by which JMH's profilers are told where to put their files. */
    private static final Map<String, List<String>> FOLDER_OPTIONS = Map.of(
            "jfr", List.of("dir"),
            "async", List.of("dir"),
            "perfasm", List.of("savePerfTo", "savePerfBinTo", "saveLogTo"),
            "xperfasm", List.of("savePerfTo", "savePerfBinTo", "saveLogTo"),
            "dtraceasm", List.of("savePerfTo", "savePerfBinTo", "saveLogTo"));

    /** Hides the profilers from the options built on it, which add them again with a folder for each fork. */
    private static final class UserOptions extends CommandLineOptions {
        private static final long serialVersionUID = 1;

        UserOptions(List<String> options) throws CommandLineOptionException {
            super(options.toArray(String[]::new));
        }

        @Override
        public List<ProfilerConfig> getProfilers() {
            return List.of();
        }

        List<ProfilerConfig> profilers() {
            return super.getProfilers();
        }
    }

    private final UserOptions user;

    public JmhSettings(List<String> options) {
        try {
            user = new UserOptions(options);
            for (ProfilerConfig profiler : user.profilers()) {
                ProfilerFactory.getProfilerOrException(profiler);
            }
        } catch (CommandLineOptionException | ProfilerException e) {
            throw new BadInputException("JMH options: " + e.getMessage());
        }
        refuseIf(
                !user.getIncludes().isEmpty() || !user.getExcludes().isEmpty(),
                "cells are chosen with --puzzle, --strategy and --workload, not " + user.getIncludes() + " or -e");
        refuseIf(options.stream().anyMatch(this::setsParameter), "use --strategy and --workload, not -p");
        refuseIf(
                user.getResult().hasValue()
                        || user.getResultFormat().hasValue()
                        || user.getOutput().hasValue(),
                "results and the log go to the run folder; use --out, not -rf, -rff or -o");
        refuseIf(user.getForkCount().orElse(1) < 1, "every cell needs a fork of its own, so -f must be at least 1");
        refuseIf(!user.shouldFailOnError().orElse(true), "a crash always fails its cell, so -foe must be true");
        refuseIf(user.getJvm().hasValue(), "use --jvm LABEL=HOME instead of -jvm, so that the run records it");
        refuseIf(
                user.shouldHelp()
                        || user.shouldList()
                        || user.shouldListProfilers()
                        || user.shouldListWithParams()
                        || user.shouldListResultFormats(),
                "for JMH's help and lists, run: java -cp solitaire-bench.jar org.openjdk.jmh.Main -h");
    }

    /** JMH has many spellings of -p and lists no parameters, so it is asked about every name that the word could set. */
    private boolean setsParameter(String option) {
        return IntStream.range(0, option.length())
                .anyMatch(start -> user.getParameter(option.substring(start).split("=", 2)[0])
                        .hasValue());
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new BadInputException("JMH options: " + reason);
        }
    }

    boolean hasProfiler(String name) {
        return user.profilers().stream().anyMatch(profiler -> nameOf(profiler).equals(name));
    }

    private static String nameOf(ProfilerConfig profiler) {
        return profiler.getKlass().equals(org.openjdk.jmh.profile.JavaFlightRecorderProfiler.class.getName())
                ? JFR
                : profiler.getKlass();
    }

    public OptionalInt forks() {
        return user.getForkCount().hasValue()
                ? OptionalInt.of(user.getForkCount().get())
                : OptionalInt.empty();
    }

    List<String> jvmFlags() {
        return Stream.of(user.getJvmArgsPrepend(), user.getJvmArgs(), user.getJvmArgsAppend())
                .flatMap(flags -> flags.orElse(List.of()).stream())
                .toList();
    }

    /** The settings under which a score is not the warm time of one operation on one solver. */
    public List<String> unusual() {
        Map<String, Integer> counts = new TreeMap<>(Map.of(
                "-bs ", user.getMeasurementBatchSize().orElse(1),
                "-opi ", user.getOperationsPerInvocation().orElse(1),
                "-t ", user.getThreads().orElse(1),
                "-tg ",
                        Arrays.stream(user.getThreadGroups().orElse(new int[] {1}))
                                .sum()));
        List<String> unusual = new ArrayList<>();
        counts.values().removeIf(count -> count == 1);
        counts.forEach((option, count) -> unusual.add(option + (count == Threads.MAX ? "max" : count)));
        if (user.getBenchModes().contains(Mode.SingleShotTime)
                || user.getBenchModes().contains(Mode.All)) {
            unusual.add("-bm ss");
        }
        return unusual;
    }

    /** The setting, if any, that would see a fork waiting for its turn, or would work outside that turn. */
    Optional<String> whyNotPaired() {
        List<String> reasons = new ArrayList<>(unusual());
        user.profilers().stream()
                .map(ProfilerConfig::getKlass)
                .filter(name -> !name.equals(GC))
                .forEach(name -> reasons.add("the profiler " + name));
        if (user.getBenchModes().size() > 1) {
            reasons.add("several modes");
        }
        if (user.getWarmupForkCount().orElse(0) > 0
                || user.getWarmupMode().hasValue()
                || !user.getWarmupIncludes().isEmpty()) {
            reasons.add("JMH's warm-up options");
        }
        if (user.shouldDoGC().orElse(false)) {
            reasons.add("-gc");
        }
        return reasons.stream().findFirst();
    }

    /** Whoever sets one of a pair such as {@code -i} and {@code -r} means long iterations, not turns. */
    public Iterations override(Iterations preset, Iterations alone) {
        Iterations warm =
                user.getWarmupIterations().hasValue() || user.getWarmupTime().hasValue() ? alone : preset;
        Iterations measured = user.getMeasurementIterations().hasValue()
                        || user.getMeasurementTime().hasValue()
                ? alone
                : preset;
        int warmups = user.getWarmupIterations().orElse(warm.warmups());
        return new Iterations(
                warmups == 0 ? null : warm.warmUp(),
                warmups,
                user.getWarmupTime().hasValue()
                        ? durationOf(user.getWarmupTime().get())
                        : warm.warmupTime(),
                user.getMeasurementIterations().orElse(measured.count()),
                user.getMeasurementTime().hasValue()
                        ? durationOf(user.getMeasurementTime().get())
                        : measured.time());
    }

    /** How many times the iterations' own time a fork may take. */
    public long stretch() {
        return (long) Math.max(
                        user.getMeasurementBatchSize().orElse(1),
                        user.getWarmupBatchSize().orElse(1))
                * (1 + user.getWarmupForkCount().orElse(0));
    }

    /** {@code files} is where profilers may write. */
    public Options forOneFork(Cell cell, Iterations iterations, List<String> flags, Path files, TempFolder scratch) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(user)
                .include("^" + Pattern.quote(cell.contest().info().benchmark()) + "$")
                .param(RunInfo.STRATEGY_PARAM, cell.entrant().id())
                .param(RunInfo.WORKLOAD_PARAM, cell.contest().info().name())
                .forks(1)
                .shouldFailOnError(true)
                .jvm(cell.jvm().java().toString())
                .jvmArgsPrepend(cell.jvm().flags().toArray(String[]::new))
                .jvmArgs(flags.toArray(String[]::new))
                .jvmArgsAppend()
                .warmupIterations(iterations.warmups())
                .warmupTime(timeOf(iterations.warmupTime()))
                .measurementIterations(iterations.count())
                .measurementTime(timeOf(iterations.time()))
                .addProfiler(TurnTaking.class);
        if (!hasProfiler(GC)) {
            options.addProfiler(GC);
        }
        user.profilers()
                .forEach(profiler -> options.addProfiler(profiler.getKlass(), optionsOf(profiler, files, scratch)));
        return options.build();
    }

    private static String optionsOf(ProfilerConfig profiler, Path files, TempFolder scratch) {
        List<String> options = new ArrayList<>(List.of(profiler.getOpts().split(";", -1)));
        FOLDER_OPTIONS.getOrDefault(nameOf(profiler), List.of()).stream()
                .filter(option -> !profiler.getOpts().contains(option + "="))
                .forEach(option -> options.add(option + "=" + files.toAbsolutePath()));
        if (nameOf(profiler).equals(JFR)) {
            String configuration = options.stream()
                    .filter(option -> option.startsWith(JfrSettings.OPTION))
                    .map(option -> option.substring(JfrSettings.OPTION.length()))
                    .findFirst()
                    .orElse("profile");
            options.removeIf(option -> option.startsWith(JfrSettings.OPTION));
            options.add(JfrSettings.OPTION + scratch.write("jfr", JfrSettings.from(configuration)));
        }
        options.removeIf(String::isEmpty);
        return String.join(";", options);
    }

    private static Duration durationOf(TimeValue time) {
        return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
    }

    private static TimeValue timeOf(Duration time) {
        return time.toNanos() % 1_000_000 == 0
                ? TimeValue.milliseconds(time.toMillis())
                : TimeValue.nanoseconds(time.toNanos());
    }
}
