package solitairebench.results.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Shared;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.results.Metric;
import solitairebench.results.Result;

/** Files that other projects saved. The expected counts come from a plain scan of their text. */
class ForeignFilesTest {
    @ParameterizedTest
    @CsvSource({
        "consyst-sample-comma.scsv, 34.158821",
        "ionutbalosin-gc-undotted.csv, 6.659106",
        "lmdbjava-ragged-sample.csv, 613.912121",
        "lmdbjava-singleshot-nan.csv, 9325.411621",
        "ojalgo-decimal-comma.csv, 50883.752164",
        "sauerkraut-auxcounters.csv, 3064.926621"
    })
    void tableLosesNoRow(String name, double firstScore) throws IOException {
        Path file = Shared.file("jmh-results/" + name);
        List<Result> results = JmhFiles.read(file, null, skipped -> {});
        assertThat(results.stream()
                        .mapToInt(result -> 1 + result.score().secondary().size())
                        .sum())
                .isEqualTo(Files.readAllLines(file).size() - 1);
        assertThat(results.get(0).score().primary().score()).isEqualTo(firstScore);
        assertThat(results)
                .flatMap(result -> List.copyOf(result.score().secondary().keySet()))
                .noneMatch(label -> label.contains("·"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs2-thrpt.json",
                "jcasbin-mixed-modes.json",
                "jenkins-no-version.json",
                "vietj-sample-histogram.json"
            })
    void forksOfJsonAverageToTheScore(String name) throws IOException {
        Path file = Shared.file("jmh-results/" + name);
        List<Result> results = JmhFiles.read(file, null, skipped -> {});
        assertThat(results).hasSize(Files.readString(file).split("\"primaryMetric\"", -1).length - 1);
        for (Result result : results) {
            double mean = result.score().forks().stream()
                    .flatMap(List::stream)
                    .mapToDouble(score -> score)
                    .average()
                    .orElseThrow();
            assertThat(mean).isCloseTo(result.score().primary().score(), withinPercentage(5));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ojalgo-decimal-comma.csv, the parameter lib",
        "sauerkraut-auxcounters.csv, the parameter configName",
        "lmdbjava-ragged-sample.csv, the class",
        "lmdbjava-singleshot-nan.csv, the class",
        "consyst-sample-comma.scsv, the parameter level",
        "vietj-sample-histogram.json, the method",
        "jcasbin-mixed-modes.json, the parameter modelType or the method or the parameter scenario",
        "ionutbalosin-gc-undotted.csv, the method"
    })
    void implementationIsInferred(String name, String dimension) {
        Leaderboard board = Leaderboard.of(Datasets.read(Shared.file("jmh-results/" + name)), Grouping.GUESSED);
        assertThat(board.guess().orElseThrow()).startsWith("The implementation is " + dimension);
    }

    @ParameterizedTest
    @CsvSource({
        "fs2-blank-lines.txt, 11.618, 0.449",
        "loop-perfnorm.txt, 154160922.203, 677263.420",
        "mapper-decimal-comma.txt, 50129.298, 8153.925",
        "sfm-old-header.txt, 17451893.978, 173012.254"
    })
    void textTableLosesNoRow(String name, double firstScore, double firstError) throws IOException {
        Path file = Shared.file("jmh-text/" + name);
        List<Result> results = JmhFiles.read(file, null, skipped -> {});
        assertThat(results.stream()
                        .mapToLong(result -> 1 + result.score().secondary().size())
                        .sum())
                .isEqualTo(Files.readAllLines(file).stream()
                        .filter(line -> line.contains(" thrpt "))
                        .count());
        assertThat(results.get(0).score().primary()).isEqualTo(new Metric(firstScore, firstError, "ops/s"));
    }
}
