import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Ratio;
import solitairebench.report.document.Records;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;

/**
 * Times each example plug-in beside the classic strategy that it is a copy of.
 *
 * <p>Usage: {@code scripts/run TimeVariations RUN-FOLDER}. It writes {@code variations.csv} there.
 */
@NullMarked
public final class TimeVariations {
    record Variation(String className, String id, String original, String insteadOf, String whatIf) {}

    static final List<Variation> VARIATIONS = List.of(
            new Variation("BoxedMap", "boxed-map", "hash-memo", "fastutil's map", "`HashMap<Long, Double>`"),
            new Variation(
                    "FilledArray",
                    "filled-array",
                    "packed-array",
                    "Clearing only what was touched",
                    "`Arrays.fill` for each deal"),
            new Variation("FreshMap", "fresh-map", "hash-memo", "Reusing the map", "A new map for each deal"),
            new Variation(
                    "DecodedArray",
                    "decoded-array",
                    "packed-array",
                    "An index that the position holds",
                    "An index decoded from nine heights"),
            new Variation(
                    "ArrayOrder", "array-order", "bottom-up", "The order by cards left", "The order of the array"),
            new Variation(
                    "../../main/java/solitairebench/patience/solvers/NineDim",
                    "nine-dim",
                    "decoded-array",
                    "One flat array",
                    "Nested arrays"));

    private static final String EXAMPLES = "src/examples/java/";

    static final List<String> WORKLOADS = List.of("random", "dense");

    /** A row of {@code variations.csv}: the variation's time over the original's, with its 95% interval. */
    public record Quotient(
            String workload,
            String variation,
            String original,
            double ratio,
            double low,
            double high,
            double allocatedBytes) {}

    private TimeVariations() {}

    public static void main(String[] args) throws IOException {
        List<String> options = new ArrayList<>(List.of("--time", "3m", "--workload", String.join(",", WORKLOADS)));
        VARIATIONS.stream()
                .filter(variation -> !Suite.classic().contains(variation.id))
                .forEach(variation -> options.addAll(List.of("--plugin", EXAMPLES + variation.className + ".java")));
        VARIATIONS.stream()
                .flatMap(variation -> Stream.of(variation.original, variation.id))
                .distinct()
                .forEach(id -> options.addAll(List.of("--strategy", id)));
        List<Quotient> rows = new ArrayList<>();
        for (Group group : groups(options.toArray(String[]::new))) {
            VARIATIONS.forEach(variation -> rows.add(row(group, variation.id, variation.original)));
        }
        rows.forEach(System.out::println);
        Files.writeString(
                Path.of(args.length > 0 ? args[0] : "results/reference", "variations.csv"), Records.csv(rows));
    }

    private static List<Group> groups(String... options) {
        return Leaderboard.of(Processes.bench(options), Grouping.GUESSED).groups();
    }

    private static Quotient row(Group group, String id, String original) {
        Group.Entry varied = group.find(id).orElseThrow();
        Ratio ratio = varied.over(group.find(original).orElseThrow());
        return new Quotient(
                varied.result().param(RunInfo.WORKLOAD_PARAM),
                id,
                original,
                ratio.value(),
                ratio.low(),
                ratio.high(),
                varied.result().allocation());
    }
}
