package solitairebench.bench.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;
import solitairebench.bench.plan.Cell;

/** A cell's rounds as JMH would have written them, had they been the forks of one run. */
final class JmhRecords {
    private JmhRecords() {}

    /** One result for each mode. */
    static Stream<RunResult> merged(Cell cell, List<ForkMeasurement> rounds) {
        return rounds.stream()
                .flatMap(round -> round.results().stream())
                .collect(Collectors.groupingBy(fork -> fork.getParams().getMode(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(forks -> new RunResult(portable(forks.get(0).getParams(), cell, forks.size()), forks));
    }

    /** Gives JMH's parameters the cell's whole name and its real flags, and removes this machine's paths. */
    private static BenchmarkParams portable(BenchmarkParams fork, Cell cell, int forks) {
        var params = new WorkloadParams();
        cell.name().params().forEach((name, value) -> params.put(name, value, 0));
        return new BenchmarkParams(
                fork.getBenchmark(),
                fork.generatedBenchmark(),
                fork.shouldSynchIterations(),
                fork.getThreads(),
                fork.getThreadGroups(),
                fork.getThreadGroupLabels(),
                forks,
                fork.getWarmupForks(),
                fork.getWarmup(),
                fork.getMeasurement(),
                fork.getMode(),
                params,
                fork.getTimeUnit(),
                fork.getOpsPerInvocation(),
                "java",
                cell.jvm().recordedFlags(),
                fork.getJdkVersion(),
                fork.getVmName(),
                fork.getVmVersion(),
                fork.getJmhVersion(),
                fork.getTimeout());
    }

    static String format(ResultFormatType type, List<RunResult> results) {
        var bytes = new ByteArrayOutputStream();
        // JMH writes numbers in the default locale.
        Locale locale = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        try (var stream = new PrintStream(bytes, false, UTF_8)) {
            ResultFormatFactory.getInstance(type, stream).writeOut(results);
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, locale);
        }
        return bytes.toString(UTF_8);
    }
}
