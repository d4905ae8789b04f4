package solitairebench.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;

/** A preset's settings, overridden by whatever plain JMH options the user gave. */
final class JmhSettings {
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use(\\w+)GC");
    private static final int FIRST_JDK_WITH_UNSAFE_FLAG = 23;

    private final CommandLineOptions user;

    JmhSettings(List<String> options) {
        try {
            user = new CommandLineOptions(options.toArray(String[]::new));
        } catch (CommandLineOptionException e) {
            throw new BadInputException("JMH options: " + e.getMessage());
        }
        refuseIf(
                !user.getIncludes().isEmpty(),
                "cells are chosen with --puzzle, --strategy and --workload, not " + user.getIncludes());
        refuseIf(
                options.stream().anyMatch(option -> option.matches("--?p(=.*)?")),
                "use --strategy and --workload, not -p");
        refuseIf(
                user.getResult().hasValue()
                        || user.getResultFormat().hasValue()
                        || user.getOutput().hasValue(),
                "results and the log go to the run folder; use --out, not -rf, -rff or -o");
        refuseIf(user.getForkCount().orElse(1) < 1, "every cell needs a fork of its own, so -f must be at least 1");
        refuseIf(user.getJvm().hasValue(), "start bench with that JVM instead of -jvm, so that the run records it");
        refuseIf(
                user.shouldHelp() || user.shouldList() || user.shouldListProfilers() || user.shouldListWithParams(),
                "for JMH's help and lists, run: java -cp solitaire-bench.jar org.openjdk.jmh.Main -h");
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new BadInputException("JMH options: " + reason);
        }
    }

    int forks(Cell cell) {
        return user.getForkCount().orElse(cell.effort().forks());
    }

    /** A fixed heap, so that its growth is not measured, and a named collector, which the JVM would pick by machine. */
    List<String> jvmFlags() {
        List<String> given = Stream.of(user.getJvmArgsPrepend(), user.getJvmArgs(), user.getJvmArgsAppend())
                .flatMap(flags -> flags.orElse(List.of()).stream())
                .toList();
        List<String> flags = new ArrayList<>();
        if (given.stream().noneMatch(flag -> flag.startsWith("-Xmx") || flag.startsWith("-Xms"))) {
            flags.addAll(List.of("-Xms1g", "-Xmx1g"));
        }
        if (given.stream().noneMatch(COLLECTOR.asMatchPredicate())) {
            flags.add("-XX:+UseG1GC");
        }
        flags.addAll(given);
        return flags;
    }

    String collector() {
        return jvmFlags().stream()
                .map(COLLECTOR::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .findFirst()
                .orElseThrow();
    }

    /** The time that one fork is set to run for. */
    Duration forkTime(Cell cell) {
        Options options = forOneFork(cell);
        return Duration.ofMillis(options.getWarmupIterations().get()
                        * options.getWarmupTime().get().convertTo(TimeUnit.MILLISECONDS)
                + options.getMeasurementIterations().get()
                        * options.getMeasurementTime().get().convertTo(TimeUnit.MILLISECONDS));
    }

    Options forOneFork(Cell cell) {
        List<String> flags = new ArrayList<>(jvmFlags());
        flags.addAll(cell.childFlags());
        if (Runtime.version().feature() >= FIRST_JDK_WITH_UNSAFE_FLAG) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        TimeValue iteration = TimeValue.milliseconds(cell.effort().iterationMillis());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(user)
                .include("^" + Pattern.quote(cell.workload.benchmark()) + "$")
                .param(RunInfo.STRATEGY_PARAM, cell.strategy)
                .param(RunInfo.WORKLOAD_PARAM, cell.workload.name())
                .forks(1)
                .shouldFailOnError(true)
                .jvmArgsPrepend()
                .jvmArgs(flags.toArray(String[]::new))
                .jvmArgsAppend()
                .warmupIterations(
                        user.getWarmupIterations().orElse(cell.effort().warmups()))
                .warmupTime(user.getWarmupTime().orElse(iteration))
                .measurementIterations(
                        user.getMeasurementIterations().orElse(cell.effort().iterations()))
                .measurementTime(user.getMeasurementTime().orElse(iteration));
        if (user.getProfilers().stream()
                .noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
            options.addProfiler(GCProfiler.class);
        }
        return options.build();
    }
}
