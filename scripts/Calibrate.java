import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Ratio;
import solitairebench.report.document.Records;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;

/**
 * Checks the intervals on real runs whose true ratios are known.
 *
 * <p>Usage: {@code scripts/run Calibrate RUN-FOLDER [PART...]}. The parts are {@code runs}, {@code copy},
 * {@code slower} and {@code bias}; {@code runs=A,B} takes two default runs that exist. Each part replaces its own rows
 * of {@code calibration.csv} in the folder.
 */
@NullMarked
public final class Calibrate {
    private static final int TRIALS = 5;
    private static final int ALTERNATIONS = 7;

    /** A row of {@code calibration.csv}: one measured ratio with its 95% interval, and the true one. */
    public record Calibration(
            String check, String subject, double expected, double ratio, double low, double high, String verdict) {}

    private final List<Calibration> rows = new ArrayList<>();

    private Calibrate() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "results/reference", "calibration.csv");
        for (String part :
                args.length > 1 ? List.of(args).subList(1, args.length) : List.of("runs", "copy", "slower", "bias")) {
            var calibration = new Calibrate();
            String[] words = part.split("[=,]", -1);
            switch (words[0]) {
                case "runs" ->
                    calibration.agreement(
                            words.length == 3 ? Datasets.read(Path.of(words[1])) : Processes.bench(),
                            words.length == 3 ? Datasets.read(Path.of(words[2])) : Processes.bench());
                case "copy" -> calibration.copy();
                case "slower" -> calibration.slower();
                case "bias" -> calibration.bias();
                default -> throw new IllegalArgumentException("the parts are runs, copy, slower and bias, not " + part);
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
                            .filter(line -> !line.startsWith(rows.get(0).check + ","))
                            .toList());
        }
        Files.write(file, lines);
    }

    /** Each ratio of one run over the same in another, with the interval that their two intervals give. */
    private void agreement(Dataset first, Dataset second) {
        List<Group> others = Leaderboard.of(second, Grouping.GUESSED).groups();
        for (Group group : Leaderboard.of(first, Grouping.GUESSED).groups()) {
            Group other = others.stream()
                    .filter(one -> one.key().equals(group.key()))
                    .findFirst()
                    .orElseThrow();
            for (Group.Entry entry : group.entries().subList(1, group.entries().size())) {
                Ratio again = other.find(entry.implementation())
                        .orElseThrow()
                        .over(other.find(group.baseline()).orElseThrow());
                add("two runs", nameOf(entry.result()), 1, entry.ratio().over(again), "");
            }
        }
    }

    /** Short runs of each kind alternate, or the machine's drift between two long ones would pass for a bias. */
    private void bias() {
        List<String> rivals = List.of("rows", "hash-memo", "packed-array");
        Map<String, SummaryStatistics> logs = new LinkedHashMap<>();
        String options = "--workload random --strategy sweep," + String.join(",", rivals) + " -- -f 2";
        for (int pair = 0; pair < ALTERNATIONS; pair++) {
            Dataset paired = Processes.bench(options.split(" ", -1));
            Dataset alone = Processes.bench(("--sequential " + options).split(" ", -1));
            rivals.forEach(id -> logs.computeIfAbsent(id, unseen -> new SummaryStatistics())
                    .addValue(Math.log(overSweep(paired, id) / overSweep(alone, id))));
        }
        double quantile = new TDistribution(ALTERNATIONS - 1).inverseCumulativeProbability(0.975);
        logs.forEach((id, log) -> {
            double value = Math.exp(log.getMean());
            double spread = Math.exp(quantile * log.getStandardDeviation() / Math.sqrt(ALTERNATIONS));
            add("paired over sequential", id + " on random", 1, new Ratio(value, value / spread, value * spread), "");
        });
    }

    private static double overSweep(Dataset run, String id) {
        Group group = Leaderboard.of(run, Grouping.GUESSED).groups().get(0);
        return group.find(id)
                .orElseThrow()
                .over(group.find("sweep").orElseThrow())
                .value();
    }

    private void copy() throws IOException {
        Path copy = Files.copy(
                Path.of(Processes.JAR),
                Files.createDirectories(Processes.WORK).resolve("copy.jar"),
                StandardCopyOption.REPLACE_EXISTING);
        Dataset run = Processes.bench(
                "--against",
                copy.toString(),
                "--strategy",
                "sweep,rows,automaton,hash-memo,packed-array",
                "--workload",
                "random,hard,dense,judge-12,judge-23");
        for (Change change : Comparison.ofRun(run).orElseThrow().changes()) {

            add(
                    "jar against its copy",
                    nameOf(change.subject()),
                    1,
                    change.ratio(),
                    change.verdict().words());
        }
    }

    private void slower() throws IOException {
        for (int trial = 0; trial < TRIALS; trial++) {
            Dataset run = Processes.bench(
                    "--plugin",
                    Twins.write(10).toString(),
                    "--against",
                    Twins.write(0).toString(),
                    "--workload",
                    "random",
                    "--time",
                    "45s");
            Change change = Comparison.ofRun(run).orElseThrow().changes().get(0);
            add(
                    "10% more work",
                    nameOf(change.subject()),
                    1.1,
                    change.ratio(),
                    change.verdict().words());
        }
    }

    private static String nameOf(Result result) {
        return result.param(RunInfo.STRATEGY_PARAM) + " on " + result.param(RunInfo.WORKLOAD_PARAM);
    }

    private void add(String check, String subject, double expected, Ratio ratio, String verdict) {
        rows.add(new Calibration(check, subject, expected, ratio.value(), ratio.low(), ratio.high(), verdict));
        System.out.println(rows.get(rows.size() - 1));
    }
}
