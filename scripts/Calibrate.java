import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Ratio;
import solitairebench.report.Records;
import solitairebench.results.Dataset;

/**
 * Checks the paired method on real runs whose true ratios are known.
 *
 * <p>Usage: {@code scripts/run Calibrate RUN-FOLDER [PART...]}. The parts are {@code quick}, {@code quiet}, {@code loaded} and {@code bias}, and together they take about an hour. Each replaces its own rows of {@code calibration.csv} in the folder.
 */
@NullMarked
public final class Calibrate {
    private static final int TRIALS = 10;
    private static final int TWINS_AT_ONCE = 10;

    /** The first is the harder case, as it runs faster in some JVMs than in others. */
    private static final List<String> BASES = List.of("sweep", "hash-memo");

    /**
     * A row of {@code calibration.csv}: one measured ratio with its 95% interval.
     *
     * @param expected the true ratio or, for {@code bias}, the sequential one
     */
    public record Row(
            String part,
            String check,
            String subject,
            double expected,
            double ratio,
            double low,
            double high,
            String verdict) {}

    private final String part;
    private final List<Row> rows = new ArrayList<>();

    private Calibrate(String part) {
        this.part = part;
    }

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "results/reference", "calibration.csv");
        for (String part :
                args.length > 1 ? List.of(args).subList(1, args.length) : List.of("quick", "quiet", "loaded", "bias")) {
            var calibration = new Calibrate(part);
            switch (part) {
                case "quick" -> calibration.quick();
                case "quiet" -> calibration.quiet();
                case "loaded" -> calibration.loaded();
                case "bias" -> calibration.bias();
                default ->
                    throw new IllegalArgumentException("the parts are quick, quiet, loaded and bias, not " + part);
            }
            List<String> lines =
                    new ArrayList<>(Records.csv(calibration.rows).lines().toList());
            if (Files.exists(file)) {
                lines.addAll(
                        1,
                        Files.readAllLines(file).stream()
                                .skip(1)
                                .filter(line -> !line.startsWith(part + ","))
                                .toList());
            }
            Files.write(file, lines);
        }
    }

    private void quick() {
        for (Group group : groupsOf(Processes.bench())) {
            for (Group.Entry entry : group.entries()) {
                add(
                        "quick",
                        entry.implementation() + " on "
                                + requireNonNull(entry.result().own())
                                        .workload()
                                        .title(),
                        Double.NaN,
                        entry.ratio(),
                        "rank " + entry.rank());
            }
        }
    }

    private void quiet() throws IOException {
        twins();
        for (int trial = 0; trial < TRIALS; trial++) {
            against(trial, 0);
            against(trial, 10);
        }
    }

    private void loaded() throws IOException {
        Process load = new ProcessBuilder(Processes.JAVA, "-cp", "target/scripts", "Load").start();
        try {
            twinsAndAThird();
            twins();
            for (int trial = 0; trial < TRIALS; trial++) {
                against(trial, 0);
            }
        } finally {
            load.destroy();
        }
    }

    /** Disjoint pairs, over as few rounds as any cell of a quick run gets. */
    private void twins() throws IOException {
        for (String base : BASES) {
            Map<String, Integer> ids = new TreeMap<>();
            IntStream.range(0, TWINS_AT_ONCE).forEach(twin -> ids.put("t" + twin, 0));
            Group group = groupsOf(Processes.bench(
                            "--plugin",
                            Twins.write("Twin.java", base, ids).toString(),
                            "--strategy",
                            String.join(",", ids.keySet()),
                            "--workload",
                            "random",
                            "--",
                            "-f",
                            "3"))
                    .get(0);
            for (int twin = 0; twin < TWINS_AT_ONCE; twin += 2) {
                add("twins", base, 1, ratio(group, "t" + twin, "t" + (twin + 1)), "");
            }
        }
    }

    private void twinsAndAThird() throws IOException {
        Path source = Twins.write("Twin.java", BASES.get(0), Map.of("a", 0, "b", 0, "more", 25));
        Group group = groupsOf(Processes.bench(
                        "--plugin",
                        source.toString(),
                        "--strategy",
                        "a,b,more",
                        "--workload",
                        "random",
                        "--time",
                        "90s"))
                .get(0);
        add("twins for 90 s", BASES.get(0), 1, ratio(group, "a", "b"), "");
        add(
                "25% more work",
                BASES.get(0),
                1.25,
                ratio(group, "more", "a"),
                "rank " + entry(group, "more").rank());
    }

    private void against(int trial, int extraPercent) throws IOException {
        String base = BASES.get(trial % BASES.size());
        Path old = Twins.write("Old.java", base, Map.of("mine", 0));
        Path recent = Twins.write("New.java", base, Map.of("mine", extraPercent));
        Comparison.Change change = Comparison.ofSides(Processes.bench(
                        "--plugin",
                        recent.toString(),
                        "--against",
                        old.toString(),
                        "--workload",
                        "random",
                        "--time",
                        "60s"))
                .orElseThrow()
                .changes()
                .get(0);
        add(
                extraPercent == 0 ? "identical builds" : extraPercent + "% more work",
                base,
                1 + extraPercent / 100.0,
                change.ratio(),
                change.verdict().words());
    }

    /** The schedules alternate, so that a drift of the machine meets both. */
    private void bias() {
        Map<String, List<Double>> logs = new LinkedHashMap<>();
        List<String> common = List.of(
                "--puzzle",
                "patience",
                "--workload",
                "random",
                "--strategy",
                "sweep,hash-memo,packed-array,bottom-up,fork-join");
        for (String schedule : List.of("--sequential", "", "", "--sequential")) {
            Group group = groupsOf(Processes.bench(Stream.concat(
                                    common.stream(),
                                    Stream.of(schedule, "--time", "35s").filter(word -> !word.isEmpty()))
                            .toArray(String[]::new)))
                    .get(0);
            for (Group.Entry entry : group.entries().subList(1, group.entries().size())) {
                logs.computeIfAbsent(entry.implementation() + schedule, unseen -> new ArrayList<>())
                        .add(Math.log(entry.ratio().value()));
            }
        }
        ToDoubleFunction<String> mean = name -> Math.exp(requireNonNull(logs.get(name)).stream()
                .mapToDouble(log -> log)
                .average()
                .orElseThrow());
        logs.forEach((name, both) -> {
            if (!name.endsWith("--sequential")) {
                add(
                        "paired against sequential",
                        name + " over sweep",
                        mean.applyAsDouble(name + "--sequential"),
                        new Ratio(
                                mean.applyAsDouble(name),
                                Math.exp(Collections.min(both)),
                                Math.exp(Collections.max(both))),
                        "");
            }
        });
    }

    private void add(String check, String subject, double expected, Ratio ratio, String verdict) {
        rows.add(new Row(part, check, subject, expected, ratio.value(), ratio.low(), ratio.high(), verdict));
        System.out.println(rows.get(rows.size() - 1));
    }

    private static List<Group> groupsOf(Dataset run) {
        return Leaderboard.of(run.results(), Grouping.GUESSED).groups();
    }

    private static Ratio ratio(Group group, String id, String baseline) {
        return Ratio.of(entry(group, id).timing(), entry(group, baseline).timing());
    }

    private static Group.Entry entry(Group group, String id) {
        return group.entries().stream()
                .filter(entry -> entry.implementation().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
