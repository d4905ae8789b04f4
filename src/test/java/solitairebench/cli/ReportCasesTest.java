package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.jmh.Datasets;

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
            14-sweep.csv;                    --by size; 10 100 1000 10000 100000
            16-all-alone.csv;                ; acorn birch | birch acorn
            18-batch-size.json;              ; small | large
            20-before-after.md;              ; bisect scan | bisect scan
            21-tables-under-headings.md;     ; scan bisect | bisect scan
            22-class-is-the-library.csv;     --by class; AcornBench BirchBench | BirchBench AcornBench | AcornBench BirchBench
            23-input-is-a-text-param.csv;    --by method; acorn birch | birch acorn | acorn birch
            35-name-with-space.md;           ; binary search hash scan
            """)
    void rivalsAreRankedTogether(String file, String options, String expected) throws IOException {
        assertThat(order(Cli.run("report --format json" + (options == null ? "" : " " + options), CASES.resolve(file))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "22-class-is-the-library.csv, the method, --by class",
        "23-input-is-a-text-param.csv, the parameter file, --by method"
    })
    void readingStandsAboveTheTablesWithTheOtherOne(String file, String taken, String other) {
        assertThat(Cli.run("report", CASES.resolve(file)).text())
                .startsWith("The implementation is " + taken + " (inferred). For another reading, pass " + other + ".");
    }

    @ParameterizedTest
    @CsvSource({
        "27-remark-after-unit.txt, 45, 0.45, 910",
        "28-markdown-csv-columns.md, 45, 0.7, 910",
        "29-markdown-spaced-thousands.md, 22200000, 310000, 1100000",
        "32-plain-table-is-ambiguous.txt, 145.312, 2.871, 910.458",
        "33-erase-codes.log, 45, 0.7, 910"
    })
    void figuresAreReadExactly(String file, double first, double error, double second) {
        List<Metric> scores = Datasets.read(CASES.resolve(file)).results().stream()
                .map(result -> result.score().primary())
                .toList();
        assertThat(scores).extracting(Metric::score).containsExactly(first, second);
        assertThat(scores.get(0).error()).isEqualTo(error);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            20-before-after.md                           | 1 | bisect.* 2.00 .*slower.*scan.* 0.659 .*faster
            26-text-old.txt 20-before-after.md           | 2 | holds the same benchmarks twice
            21-tables-under-headings.md 21-tables-under-headings.md | 0 | 4 unchanged
            26-csv-new.csv                               | 2 | neither a file of two tables
            25-crash-old.txt 25-crash-new.log            | 1 | Shelf.bisect.* failed .*the shelf is empty.*scan.*unchanged
            26-text-old.txt 26-csv-new.csv               | 1 | Shelf.bisect.* 2.00 .*slower
            31-two-forks-old.json 31-two-forks-new.json  | 1 | 1 slower.*task01.* 3.00 [^^]*slower
            31-two-forks-old.csv 31-two-forks-new.csv    | 1 | 1 slower.*task01.* 3.00 [^^]*slower
            34-no-header.txt 26-csv-new.csv              | 2 | no-header.txt:1: .*add the header line
            """)
    void verdictHasEvidence(String files, int exit, String pattern) {
        Cli run = Cli.run(Stream.concat(
                        Stream.of("compare"), Arrays.stream(files.split(" ")).map(CASES::resolve))
                .toArray());
        assertThat(run.text()).containsPattern(pattern);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void reportWarnsOfAFailureInALog() {
        assertThat(Cli.run("report", CASES.resolve("25-crash-new.log")).ok()).contains("Shelf.bisect failed");
    }

    @Test
    void flagsAreShownWhereRowsDifferByThem() {
        Path old = CASES.resolve("12-flags-old.json");
        assertThat(Cli.run("report --by file", old, CASES.resolve("12-flags-new.json"))
                        .ok())
                .contains("JVM flags");
        assertThat(Cli.run("report", old).ok()).doesNotContain("JVM flags");
    }

    @Test
    void noLineIsWiderThanEightyColumns() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            assertThat(Stream.concat(files, Stream.of(Fixtures.RUN_V1, Fixtures.RUN_V2))
                            .flatMap(file -> Stream.of(Cli.run("report", file), Cli.run("compare", file, file)))
                            .flatMap(run -> (run.out() + run.err()).lines()))
                    .hasSizeGreaterThan(1000)
                    .allMatch(Cli::fitsOrIsForPasting);
        }
    }

    @Test
    void textTableKeepsErrorsSecondariesAndBlanks() {
        List<Result> results =
                Datasets.read(CASES.resolve("01-text-variants.md")).results();
        assertThat(results)
                .extracting(result -> result.score().primary())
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
            assertThat(Datasets.read(Fixtures.write(folder, "t", text + "0.25\n".repeat(2))
                                    .toAbsolutePath())
                            .results())
                    .extracting(
                            result -> result.cell().params(),
                            result -> result.score().primary())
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
            17-rank-inversion.json | (?s)acorn is the fastest.*1  acorn.*2  birch.*2  cedar[^\\n]*\\n[^\\n]*too noisy to place
            18-batch-size.json     | Batch sizes differ
            """)
    void weakEvidenceIsMarked(String file, String pattern) {
        assertThat(Cli.run("report", CASES.resolve(file)).ok()).containsPattern(pattern);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            06-no-error-SIDE.json    | 1 | 1 | 100 +slower\\W+no error is known
            09-six-decimals-SIDE.csv | 0 | 1 | inconclusive[^^]*\\^ too few digits; use a smaller unit \\(-tu\\) or JSON
            11-alloc-SIDE.json       | 0 | 0 | unchanged\\W+allocation goes from 16 to 4,096 B
            12-flags-SIDE.json       | 1 | 1 | The jvmArgs differ
            19-two-forks-SIDE.json   | 1 | 1 | op0[^^]* 1\\.\\d+ to 1\\.\\d+ 1\\.\\d+ slower\\W+two forks are too few
            """)
    void comparisonSaysWhatItKnows(String files, int exit, int strictExit, String pattern) {
        Path old = CASES.resolve(files.replace("SIDE", "old"));
        Path recent = CASES.resolve(files.replace("SIDE", "new"));
        Cli run = Cli.run("compare", old, recent);
        assertThat(run.text()).containsPattern(pattern).contains("--against");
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

    @Test
    void noPatternIsGuessed() {
        assertThat(Cli.run("report", CASES.resolve("64-hint-hits-class.csv")).ok())
                .doesNotContain("--pattern '");
    }

    @Test
    void summaryOfARunOpensThatRunAndACopySaysWhatItIs(@TempDir Path folder) throws IOException {
        Path run = StoredRun.copy(Fixtures.RUN_V2, folder.resolve("run"), info -> {});
        String whole = Cli.run("report", run).ok();
        Cli.run("report", run, "--out", run).ok();

        assertThat(Cli.run("report", run.resolve("summary.csv")).ok()).isEqualTo(whole);
        Cli.run("report", Files.copy(run.resolve("summary.csv"), folder.resolve("copy.csv")))
                .refused("copy.csv:1", "a table that report wrote", "gnuplot");
    }

    @Test
    void runWhoseTurnsWereAllDroppedOpens(@TempDir Path folder) throws IOException {
        StoredRun.copy(Fixtures.RUN_V2, folder, info -> {
            info.withArray("cells").forEach(cell -> ((ObjectNode) cell).putArray("forks"));
            info.putArray("notes").add("Dropped 4 spoiled turn(s) of sweep on random in round 1: it was held up.");
        });
        Files.delete(folder.resolve("jmh.json"));

        Cli report = Cli.run("report", folder);
        assertThat(report.text()).contains("too busy for any turn to count").doesNotContain("no such file");
        assertThat(report.exit()).isEqualTo(Exit.FAILED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<failed to invoke the VM, caught IOException: Cannot run program",
                "<host VM has been interrupted waiting for forked VM: null>",
                "<binary link had failed, forked VM corrupted the stream? Use EXTRA verbose to print exception>",
                "<forked VM failed with exit code 137>",
                "<failure: VM prematurely exited before JMH had finished with it, explicit System.exit was called?>"
            })
    void benchmarkThatJmhGaveUpOnIsNamedAsFailed(String message) throws IOException {
        String log = Files.readString(CASES.resolve("67-vm-not-started.txt")).replaceFirst("<failed.*", message);
        assertThat(Cli.pipe(log, "report -").text()).containsPattern("bisect failed");
    }

    @Test
    void puzzlesThatDisagreeAreJoinedInASentence() {
        assertThat(Cli.run("report results/reference").text())
                .containsPattern(
                        "reached, \\S+ wins Double Patience and \\S+ wins Pebble Solitaire.*bench --recurrence");
    }
}
