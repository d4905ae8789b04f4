package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;

/** Files in which a guess would compare something other than what the user meant. */
class MeantTest {
    private static final Path CASES = Fixtures.RESOURCES.resolve("reports");
    private static final String HEADER = "Benchmark    Mode  Cnt    Score   Error  Units\n";

    @TempDir
    Path folder;

    private static String table(String above, String score) {
        return above + "\n" + HEADER + "Shelf.scan   avgt   20  " + score + " ± 1.000  ns/op\n\n";
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            compare | 37-after-then-before.md           | 1 | Old is the table 'Before', and new is the table 'After'.* 2.00 .*slower
            report  | 38-error-column.md                | 2 | md:1: .*the column 'Error margin'
            report  | 39-heading-without-header.md      | 0 | JDK 11: .* 45.0 ns.* 910 ns.*JDK 21: .* 40.0 ns.* 600 ns
            report  | 40-nested-headings.md             | 0 | Numbers / Short: .*Numbers / Long: .*Words / Short: .*Words / Long:
            report  | 41-order-of-magnitude.txt         | 0 | No winner.* 1 bisect 31.6 µs to 316 µs .*rounded.* 1 hash .*rounded.* 3 scan .*-tu
            report  | 42-sample-rounded-error.txt       | 0 | ^(?!.*noisy).*2 scan [^^]*\\^ rounded
            compare | 43-tail-old.txt 43-tail-new.txt   | 0 | slowest calls got much slower.*p0.99 went from 15.0 µs to 150 µs
            compare | 44-moved-old.csv 44-moved-new.csv | 1 | demo.old.Shelf.*only in old.*demo.moved.*only in new
            compare | 45-two-tables-a-side.md           | 1 | Shelf.scan .* 2.00 .*slower Crate.pack .*unchanged
            compare | 46-two-decimal-marks.txt          | 1 | 52.3 ns 105 ns 2.00 .*slower
            report  | 47-grouped-count.tsv              | 0 | scan and bisect are too noisy to call.* 0.861 to 1.40
            compare | 48-twice-old.csv 48-twice-new.csv | 2 | new.csv:4: one side holds the same benchmarks twice
            compare | 49-without-and-with.md            | 2 | name the old one with --old
            compare | 50-label-under-heading.md         | 1 | Old is the table 'main'.*walk .* 3.05 .*slower
            report  | 51-open-quote.csv                 | 2 | csv:3: a quote is opened
            compare | 52-nan-old.txt 52-nan-new.txt     | 1 | B.x .*only in old.*not a number
            compare | 53-warm-up-old.json 53-warm-up-new.json | 0 | The warm-up differs
            compare | 54-mode-old.json 54-mode-new.json | 1 | ^(?!.*removed).*the mode has changed from ss to avgt
            report  | 55-sizes-only.txt                 | 0 | ^(?!.*fastest).*Without a rival.*mapSize=100.* 200 µs.*mapSize=1K.*mapSize=10K
            report  | 56-serial-and-parallel.txt        | 0 | serial has other parameters.*parallel has other parameters
            report  | 57-no-benchmark-column.md         | 2 | md:1: the header has no Benchmark column
            report  | 58-json-in-fence.md               | 2 | remove the code fence
            report  | 59-windows-1252-spaces.csv        | 0 | m0 is the fastest, at 1.10 ms
            report  | 59-windows-1252-tight.md          | 2 | tight.md:3: .* encoding, so save it as UTF-8
            report  | 60-eight-threads.csv              | 0 | thrpt.* oneMilli 8.00k ops/s 1.00 ms .*avgt.* oneMilli is the fastest, at 1.00 ms
            compare | 61-untested-old.txt 61-untested-new.txt | 1 | slower score.* 1.90 .*untested.*three forks or more
            compare | 61-untested-new.txt 61-untested-old.txt | 0 | inconclusive
            report  | 65-table-under-prose.md                 | 0 | bisect .* 12.3 ns.*scan .* 22.3 ns
            report  | 66-text-profiler.txt              | 0 | bisect .* 12.3 ns.*scan .* 22.3 ns
            report  | 67-vm-not-started.txt             | 0 | bisect failed
            report  | 63-other-headings.md              | 2 | md:1: the header has no Benchmark and no Score column
            """)
    void caseHasItsRightResult(String command, String files, int exit, String pattern) {
        Cli run = Cli.run(Stream.concat(
                        Stream.of(command), Arrays.stream(files.split(" ")).map(CASES::resolve))
                .toArray());
        assertThat(run.text()).containsPattern(pattern);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @CsvSource({"before, after", "Old, New", "main, PR", "master, With the patch"})
    void usualWordsDecideInEitherOrder(String old, String recent) {
        String before = table(old + ":", "100.000");
        String after = table(recent + ":", "200.000");
        for (String text : List.of(before + after, after + before)) {
            assertThat(Cli.run("compare", Fixtures.write(folder, "t.txt", text)).text())
                    .startsWith("The new side is slower.");
        }
    }

    @Test
    void headingThatALabelStandsUnderCanBeNamed() {
        assertThat(Cli.run("compare --old main", CASES.resolve("50-label-under-heading.md"))
                        .text())
                .startsWith("The new side is slower.");
    }

    @Test
    void usualWordThatOnlyBeginsOneHeadingDecidesNothing() {
        Cli.run(
                        "compare",
                        Fixtures.write(
                                folder,
                                "t.txt",
                                table("Original:", "100.000") + table("Main loop unrolled:", "200.000")))
                .refused("--old");
    }

    @Test
    void otherHeadingsAreListedAndOldIsAskedFor() {
        Path file = Fixtures.write(folder, "t.txt", table("Tuesday:", "200.000") + table("Monday:", "100.000"));
        Cli.run("compare", file).refused("Tuesday", "Monday", "--old");
        assertThat(Cli.run("compare --old Monday", file).text()).startsWith("The new side is slower.");
        assertThat(Cli.run("compare --old Tuesday", file).text()).startsWith("The new side is faster.");
    }

    @Test
    void threadsThatALogStatesKeepItsResultsApart() {
        Cli run = Cli.run(
                "compare",
                Fixtures.write(folder, "one.log", table("# Threads: 1 thread, will synchronize iterations", "100.000")),
                Fixtures.write(
                        folder, "eight.log", table("# Threads: 8 threads, will synchronize iterations", "50.000")));
        assertThat(run.text()).contains("no cell in common").doesNotContain("is faster");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    void rowAboveTheFirstHeaderIsNotSkipped() {
        Cli.run(
                        "report",
                        Fixtures.write(
                                folder, "t.txt", table("Shelf.peek   avgt   20  5.000 ± 1.000  ns/op\n", "100.000")))
                .refused("t.txt:1:", "header");
    }

    @Test
    void figureFarOutsideAPrintedZeroIsAChange() {
        Path zero =
                Fixtures.write(folder, "old.csv", Fixtures.CSV_HEADER + "\na.B.m,avgt,1,20,0.000000,0.000000,s/op\n");
        Path large =
                Fixtures.write(folder, "new.csv", Fixtures.CSV_HEADER + "\na.B.m,avgt,1,20,0.004000,0.000010,s/op\n");
        assertThat(Cli.run("compare", zero, large).text()).startsWith("The new side is slower.");
    }

    @Test
    void splitRaceHasNoWinner() {
        Path file = Fixtures.write(folder, "r.csv", Fixtures.CSV_HEADER + """
                ,Param: size,Param: sync
                a.Acorn.write,avgt,1,20,614,1,ms/op,10,
                a.Birch.write,avgt,1,20,900,1,ms/op,10,
                a.Cedar.write,avgt,1,20,96,1,ms/op,10,false
                """);
        assertThat(Cli.run("report --by class", file).text())
                .contains("the race is split: Cedar has other parameters")
                .doesNotContain("Acorn is the fastest");
        Cli.run("report --by class", file, "--out", folder.resolve("page")).ok();
        assertThat(folder.resolve("page/report.html")).content().containsPattern("<a href=\"#[\\w-]+\">in the table ");
    }

    @ParameterizedTest
    @CsvSource({"```, a code fence", "'Total,,,,9,,', a row of totals"})
    void rowThatIsNoResultIsNamedForWhatItIs(String last, String cause) {
        Cli.run(
                        "report",
                        Fixtures.write(
                                folder,
                                "r.csv",
                                Fixtures.CSV_HEADER + "\na.B.m,avgt,1,20,1.5,0.1,s/op\n" + last + "\n"))
                .refused("r.csv:3:", cause);
    }

    @Test
    void filterTakesAMethodOrAClass() throws IOException {
        assertThat(Cli.run(
                                "report --format json --where class=AcornBench",
                                CASES.resolve("22-class-is-the-library.csv"))
                        .json())
                .isNotEmpty()
                .allMatch(row -> row.get("benchmark").asText().contains("AcornBench"));
        assertThat(Cli.run("report --format json --where method=serial", CASES.resolve("56-serial-and-parallel.txt"))
                        .json())
                .hasSize(1);
    }

    @Test
    void headerBelowTheLimitNamesIt() {
        String csv = "a title\n".repeat(120) + Fixtures.CSV_HEADER + "\na.B.m,avgt,1,20,1.5,0.1,s/op\n";
        Cli.run("report", Fixtures.write(folder, "r.csv", csv)).refused("limit of 99 lines above it");
    }

    @Test
    void twoRunsAreRankedApartAndTheirRatiosCompared() throws IOException {
        Path part = StoredRun.without("hash-memo", null, folder.resolve("part"));
        assertThat(Cli.run("compare", Fixtures.RUN_V1, part).text())
                .contains(
                        "pebble judge-12: ratios in",
                        "The order did not change",
                        "only one run asked for them: 1 cell of the old")
                .doesNotContain("only in old");
        assertThat(Cli.run("report --where workload=dense --format json", Fixtures.RUN_V1, part)
                        .json())
                .extracting(row -> row.path("table").asText())
                .containsOnly("run-format-1", "part");
    }
}
