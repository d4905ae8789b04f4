import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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
 * <p>Usage: {@code scripts/run Calibrate RUN-FOLDER [PART...]}. The parts are {@code quick}, {@code twins},
 * {@code against} and {@code bias}, and together they take over an hour. Each replaces its own rows of
 * {@code calibration.csv} in the folder.
 */
@NullMarked
public final class Calibrate {
    private static final int TRIALS = 10;

    /** As few as the cells of a quick run get. */
    private static final List<Integer> TWIN_ROUNDS = List.of(2, 3, 3, 4);

    /** They scatter unequally, which is the hard case for intervals that borrow from each other. */
    private static final List<String> COMPANY = List.of("sweep", "hash-memo", "packed-array", "nine-dim", "fork-join");

    /** The first is the harder case, as it runs faster in some JVMs than in others. */
    private static final List<String> BASES = List.of("sweep", "hash-memo");

    /**
     * A row of {@code calibration.csv}: one measured ratio with its 95% interval.
     *
     * @param machine {@code quiet} or {@code loaded}
     * @param expected the true ratio
     */
    public record Row(
            String machine,
            String check,
            String subject,
            double expected,
            double ratio,
            double low,
            double high,
            String verdict) {}

    private final List<Row> rows = new ArrayList<>();
    private String machine = "quiet";

    private Calibrate() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "results/reference", "calibration.csv");
        for (String part : args.length > 1
                ? List.of(args).subList(1, args.length)
                : List.of("quick", "twins", "against", "bias")) {
            var calibration = new Calibrate();
            switch (part) {
                case "quick" -> calibration.quick();
                case "twins" -> calibration.twins();
                case "against" -> calibration.against();
                case "bias" -> calibration.bias();
                default ->
                    throw new IllegalArgumentException("the parts are quick, twins, against and bias, not " + part);
            }
            calibration.saveTo(file);
        }
    }

    private void saveTo(Path file) throws IOException {
        List<String> lines = new ArrayList<>(Records.csv(rows).lines().toList());
        if (Files.exists(file)) {
            lines.addAll(
                    1,
                    Files.readAllLines(file).stream()
                            .skip(1)
                            .filter(line -> rows.stream()
                                    .noneMatch(row -> line.startsWith(row.machine + "," + row.check + ",")))
                            .toList());
        }
        Files.write(file, lines);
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

    private void twins() throws IOException {
        TWIN_ROUNDS.forEach(this::pairsOfTwins);
        underLoad(() -> {
            twinsAndAThird();
            TWIN_ROUNDS.forEach(this::pairsOfTwins);
        });
    }

    private void against() throws IOException {
        for (int trial = 0; trial < TRIALS; trial++) {
            oldAndNew(trial, 0);
            oldAndNew(trial, 10);
        }
        underLoad(() -> IntStream.range(0, TRIALS).forEach(trial -> oldAndNew(trial, 0)));
    }

    private void underLoad(Runnable checks) throws IOException {
        Process load = new ProcessBuilder(Processes.JAVA, "-cp", "target/scripts", "Load").start();
        machine = "loaded";
        try {
            checks.run();
        } finally {
            load.destroy();
        }
    }

    private void pairsOfTwins(int rounds) {
        List<Twins.Twin> twins = COMPANY.stream()
                .flatMap(base -> Stream.of(new Twins.Twin("a-" + base, base, 0), new Twins.Twin("b-" + base, base, 0)))
                .toList();
        Group group = groupsOf(Processes.bench(
                        "--plugin",
                        Twins.write("Twin.java", twins).toString(),
                        "--strategy",
                        twins.stream().map(Twins.Twin::id).collect(Collectors.joining(",")),
                        "--workload",
                        "random",
                        "--",
                        "-f",
                        "" + rounds))
                .get(0);
        COMPANY.forEach(base -> add("twins", base, 1, ratio(group, "a-" + base, "b-" + base), rounds + " rounds"));
    }

    private void twinsAndAThird() {
        String base = BASES.get(0);
        Path source = Twins.write(
                "Twin.java",
                List.of(new Twins.Twin("a", base, 0), new Twins.Twin("b", base, 0), new Twins.Twin("more", base, 25)));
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
        add("twins for 90 s", base, 1, ratio(group, "a", "b"), "");
        add(
                "25% more work",
                base,
                1.25,
                ratio(group, "more", "a"),
                "rank " + entry(group, "more").rank());
    }

    private void oldAndNew(int trial, int extraPercent) {
        String base = BASES.get(trial % BASES.size());
        Path old = Twins.write("Old.java", List.of(new Twins.Twin("mine", base, 0)));
        Path recent = Twins.write("New.java", List.of(new Twins.Twin("mine", base, extraPercent)));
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

    /** A sequential run on either side of the paired one, so that a drift of the machine meets both schedules. */
    private void bias() {
        Group before = groupsOf(Processes.bench("--workload", "random", "--sequential", "--", "-f", "14"))
                .get(0);
        Group paired = groupsOf(Processes.bench("--workload", "random", "--", "-f", "12"))
                .get(0);
        Group after = groupsOf(Processes.bench("--workload", "random", "--sequential", "--", "-f", "14"))
                .get(0);
        for (Group.Entry entry : paired.entries().subList(1, paired.entries().size())) {
            Ratio first = ratio(before, entry.implementation(), paired.baseline());
            Ratio second = ratio(after, entry.implementation(), paired.baseline());
            double quotient = entry.ratio().value() / Math.sqrt(first.value() * second.value());
            double spread = Math.exp(
                    Math.hypot(logHalfWidth(entry.ratio()), Math.hypot(logHalfWidth(first), logHalfWidth(second)) / 2));
            add(
                    "paired against sequential",
                    entry.implementation() + " to " + paired.baseline(),
                    1,
                    new Ratio(quotient, quotient / spread, quotient * spread),
                    "");
        }
    }

    private static double logHalfWidth(Ratio ratio) {
        return Math.log(ratio.high() / ratio.value());
    }

    private void add(String check, String subject, double expected, Ratio ratio, String verdict) {
        rows.add(new Row(machine, check, subject, expected, ratio.value(), ratio.low(), ratio.high(), verdict));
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
