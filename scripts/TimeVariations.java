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
            new Variation("FreshMap", "fresh-map", "hash-memo", "Reusing the map", "A new map for each deal"));
    static final List<String> WORKLOADS = List.of("random", "dense");

    /** A row of {@code variations.csv}: the variation's time over the original's, with its 95% interval. */
    public record Row(
            String workload,
            String variation,
            String original,
            double ratio,
            double low,
            double high,
            double allocatedBytes) {}

    private TimeVariations() {}

    public static void main(String[] args) throws IOException {
        List<String> options = new ArrayList<>(List.of("--time", "4m", "--workload", String.join(",", WORKLOADS)));
        for (Variation variation : VARIATIONS) {
            options.addAll(List.of("--plugin", "src/examples/java/" + variation.className + ".java"));
        }
        VARIATIONS.stream()
                .flatMap(variation -> Stream.of(variation.original, variation.id))
                .distinct()
                .forEach(id -> options.addAll(List.of("--strategy", id)));
        List<Row> rows =
                Leaderboard.of(Processes.bench(options.toArray(String[]::new)), Grouping.GUESSED).groups().stream()
                        .flatMap(group -> VARIATIONS.stream().map(variation -> row(group, variation)))
                        .toList();
        rows.forEach(System.out::println);
        Files.writeString(
                Path.of(args.length > 0 ? args[0] : "results/reference", "variations.csv"), Records.csv(rows));
    }

    private static Row row(Group group, Variation variation) {
        Group.Entry varied = group.find(variation.id).orElseThrow();
        Ratio ratio = varied.over(group.find(variation.original).orElseThrow());
        return new Row(
                varied.result().param(RunInfo.WORKLOAD_PARAM),
                variation.id,
                variation.original,
                ratio.value(),
                ratio.low(),
                ratio.high(),
                varied.result().facts().allocatedBytes());
    }
}
