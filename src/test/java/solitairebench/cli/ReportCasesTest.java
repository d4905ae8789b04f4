package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;
import solitairebench.results.Dataset;
import solitairebench.results.Metric;
import solitairebench.results.Result;

/** Result files of kinds that are easy to misread or to misgroup. */
class ReportCasesTest {
    private static final Path CASES = Fixtures.RESOURCES.resolve("reports");

    @TempDir
    Path folder;

    /** Each table's implementations in order, with a bar between tables. */
    private static String order(Cli run) throws IOException {
        run.ok();
        return run.json()
                .valueStream()
                .map(row -> (row.get("ratio").asDouble() == 1 ? "| " : "")
                        + row.get("implementation").asText())
                .collect(Collectors.joining(" "))
                .substring(2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            01-text-table.txt;               ; linearScan bisect | bisect linearScan
            01-console-log.txt;              ; linearScan bisect | bisect linearScan
            01-text-variants.md;             ; bisect linearScan | idle
            02-class-is-the-task.csv;        ; birch cedar acorn | acorn cedar birch
            03-unrelated-classes.csv;        ; baseline readMillis readNanos | baseline fastLevel bestLevel
            04-family-in-class-name.csv;     --pattern (Acorn|Birch); Acorn Birch | Birch Acorn
            05-task-in-method-name.csv;      --pattern (Acorn|Birch); Acorn Birch | Birch Acorn
            07-unit-sec.json;                ; ring linked
            08-two-jdks;                     --by file; jdk21 jdk17 | jdk21 jdk17
            10-param-in-several-methods.csv; ; Acorn Cedar Birch | Acorn Cedar Birch
            10-param-in-several-methods.csv; --where cacheType=Birch,Cedar; Cedar Birch | Cedar Birch
            14-sweep.csv;                    ; 10 100 1000 10000 100000
            16-all-alone.csv;                ; acorn birch | birch acorn
            18-batch-size.json;              ; small | large
            """)
    void rivalsAreRankedTogether(String file, String options, String expected) throws IOException {
        assertThat(order(Cli.run("report --format json" + (options == null ? "" : " " + options), CASES.resolve(file))))
                .isEqualTo(expected);
    }

    @Test
    void guessStandsAboveTheTables() {
        assertThat(Cli.run("report", CASES.resolve("02-class-is-the-task.csv")).ok())
                .startsWith("The implementation is the method (inferred; change it with --by");
    }

    @Test
    void textTableKeepsErrorsSecondariesAndBlanks() {
        List<Result> results =
                Dataset.read(CASES.resolve("01-text-variants.md")).results();
        assertThat(results)
                .extracting(Result::primary)
                .containsExactly(
                        new Metric(45, 0.7, "ns/op"),
                        new Metric(910, 9, "ns/op"),
                        new Metric(0.4, Double.NaN, "ns/op"));
        assertThat(results.get(0).allocation()).isEqualTo(1e-4);
        assertThat(results.get(2).cell().params()).isEmpty();
    }

    @Test
    void markdownTableAndValuesWithSpacesAreRead() {
        String markdown =
                "| Benchmark | (sql) | (n) | Mode | Cnt | Score | Error | Units |\n|:--|--:|--:|--|--|--|--|--|\n| `B.m` | SELECT 1 | 5 | avgt | 9 | **1.500** | ± 0.100 | us/op |\n";
        String plain =
                "Benchmark     (sql)  (n)  Mode  Cnt  Score   Error  Units\nB.m        SELECT 1    5  avgt    9  1.500 ± 0.100  us/op\n";
        for (String text : List.of(markdown, plain)) {
            assertThat(Dataset.read(Fixtures.write(folder, "t", text + "0.25\n".repeat(2))
                                    .toAbsolutePath())
                            .results())
                    .extracting(result -> result.cell().params(), Result::primary)
                    .containsExactly(tuple(Map.of("sql", "SELECT 1", "n", "5"), new Metric(1.5, 0.1, "us/op")));
        }
    }

    @Test
    void logThatNeverReachedItsTableIsRefused() throws IOException {
        String log = Files.readString(CASES.resolve("01-console-log.txt"));
        Cli.run("report", Fixtures.write(folder, "cut.log", log.substring(0, log.indexOf("# Run complete"))))
                .refused("never reached its table");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            06-no-error.csv        | (?s)1  ring.*untested.*2  linked.*untested.*3  locked.*untested
            15-rounded-to-zero.csv | (?s)No winner can be named: quick and plain rounded to 0.*3  careful
            17-rank-inversion.json | (?s)acorn is the fastest.*1  acorn.*2  birch.*2  cedar[^\\n]*too noisy to place
            18-batch-size.json     | Batch sizes differ
            """)
    void weakEvidenceIsMarked(String file, String pattern) {
        assertThat(Cli.run("report", CASES.resolve(file)).ok()).containsPattern(pattern);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            06-no-error-SIDE.json    | 0 | 1 | 100 +inconclusive \\(no error is known
            09-six-decimals-SIDE.csv | 0 | 1 | inconclusive \\(too few digits; use a smaller unit \\(-tu\\) or JSON
            11-alloc-SIDE.json       | 0 | 0 | 16 to 4,096 B +unchanged
            12-flags-SIDE.json       | 1 | 1 | The jvmArgs differ
            19-two-forks-SIDE.json   | 0 | 1 | op0.* 0\\.\\d+ to .*inconclusive \\(two forks are too few
            """)
    void comparisonSaysWhatItKnows(String files, int exit, int strictExit, String pattern) {
        Path old = CASES.resolve(files.replace("SIDE", "old"));
        Path recent = CASES.resolve(files.replace("SIDE", "new"));
        Cli run = Cli.run("compare", old, recent);
        assertThat(run.out() + run.err()).containsPattern(pattern).contains("--against");
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(Cli.run("compare --strict", old, recent).exit()).isEqualTo(strictExit);
    }

    @Test
    void folderOfFilesIsOneRun() {
        Cli run = Cli.run("compare", CASES.resolve("13-folders/before"), CASES.resolve("13-folders/after"));
        assertThat(run.out()).contains("1 slower, 3 unchanged").containsPattern("Queue.ring.* 1.50 .*slower");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    void unknownFilterListsWhatIsKnown() {
        Cli.run("report", Fixtures.RUN_V1, "--where colour=red").refused("choose from strategy, workload");
        Cli.run("report", Fixtures.RUN_V1, "--where workload=wide").refused("choose from dense, judge-12");
        assertThat(Cli.run("report", Fixtures.RUN_V1, "--where workload=dense --where strategy=hash-memo")
                        .ok())
                .contains("hash-memo stands alone")
                .doesNotContain("fork-join", "judge-12", "sweep");
    }
}
