package solitairebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Verdict;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.Format;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.report.runs.Glossary;
import solitairebench.report.views.Plots;
import solitairebench.report.views.Ranking;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.text.Output;

/** What a report says, of runs made to order. */
class AnswerTest {
    private static final Glossary GLOSSARY = new Glossary(
            Map.of("p", new Glossary.PuzzleTerms("The Puzzle", "Its rules.")),
            List.of("map", "array", "table", "tuned"),
            List.of("map", "array", "table"),
            "array",
            Set.of("w"));

    @TempDir
    Path folder;

    private static CellInfo steady(String id, double seconds, long visited) {
        return Fixtures.cell(
                id, cell -> cell.times(seconds, 1.01 * seconds, seconds, 0.99 * seconds).visited = visited);
    }

    private static Report report(CellInfo... cells) {
        return new Report(Fixtures.run(List.of(cells)), Grouping.GUESSED, GLOSSARY);
    }

    private static String printed(Report report, boolean answerLast) {
        var bytes = new ByteArrayOutputStream();
        var output = new Output(bytes, bytes);
        report.print(new Style(Format.TEXT, false), answerLast, output);
        output.flush();
        return bytes.toString(UTF_8).replaceAll("\\s+", " ").strip();
    }

    private String page(Report report) throws IOException {
        ReportFolder.write(report, folder);
        return Files.readString(folder.resolve("report.html"));
    }

    @Test
    void runEndsWithTheFastestAndTheClassicOnesAgainstEachOther() {
        Report report = report(
                steady("tuned", 1e-6, 1), steady("map", 1e-4, 1), steady("array", 2e-4, 1), steady("table", 5e-2, 1));
        String answer = "Workload Best classic Time Lead Best of all w map 100 µs 2.00× tuned, 1.00 µs";
        assertThat(printed(report, true)).endsWith(answer).doesNotContain(" load");
        assertThat(printed(report, false))
                .startsWith(answer)
                .containsSubsequence(
                        "1 tuned* 1.00 µs 0.0100", "2 map 100 µs 1.00", "3 array 200 µs 2.00", "4 table 50.0 ms 500");
    }

    @Test
    void noiseIsNoTieAndPromisesNoLongerRunThatCannotSettleIt() {
        assertThat(printed(
                        report(steady("map", 1, 1), Fixtures.cell("array", cell -> cell.times(0.8, 1.4, 1.1, 0.9))),
                        true))
                .doesNotContain(" tie")
                .containsPattern("In doubt on p w .* a longer run is unlikely to part them: map against array\\.")
                .endsWith("too close");
        assertThat(printed(
                        report(steady("map", 1, 1), Fixtures.cell("array", cell -> cell.times(1.01, 1, 1.01, 1))),
                        true))
                .contains("map and array tie")
                .doesNotContain("In doubt");
    }

    @Test
    void noLayoutIsRecommendedWhereAMemoGainsNothing() {
        assertThat(printed(report(Fixtures.cell("map", cell -> cell.times(1, 1, 1, 1).workload = "own-in-vain")), true))
                .endsWith("no layout is a real gain == - No result is ever read twice.")
                .doesNotContain("what to take");
    }

    @Test
    void eachMeasuredLayoutIsLinkedFromAPageThatLiesElsewhere() throws IOException {
        Dataset made = Fixtures.run(Stream.of("map", "array")
                .map(id -> Fixtures.cell(id, cell -> {
                    cell.times(id.length(), id.length()).workload = "own";
                    cell.rewritten = id + "/Mine.java";
                }))
                .toList());
        String file = folder.resolve("my run/jmh.json").toString();
        Dataset run = made.runs()
                .get(0)
                .dataset(
                        file,
                        made.results().stream()
                                .map(result -> result.from(new Result.Source(file, 0)))
                                .toList());
        for (String name : List.of("map/Mine.java", "map/diff.html", "array/Mine.java")) {
            Files.createDirectories(folder.resolve("my run-sources/" + name).getParent());
            Files.createFile(folder.resolve("my run-sources/" + name));
        }

        assertThat(page(new Report(run, Grouping.GUESSED, GLOSSARY)))
                .contains("href=\"my%20run-sources/map/diff.html\"", "href=\"my%20run-sources/array/Mine.java\"");
    }

    @Test
    void verdictOfOldAgainstNewStandsFirst() throws IOException {
        Report report = report(
                Fixtures.cell("map", cell -> cell.times(1, 1.01, 1, 1).side = Side.OLD),
                Fixtures.cell("map", cell -> cell.times(2, 2, 2.01, 2).side = Side.NEW));

        assertThat(page(report)).containsPattern("</h1>\\s*<p class=\"verdict\">[^<]*[Ss]lower");
    }

    @Test
    void timeWithAWideIntervalOfItsOwnIsMarked() throws IOException {
        Report report =
                report(Fixtures.cell("map", cell -> cell.times(82e-6, 29e-6, 84e-6, 29e-6)), steady("table", 1, 1));

        assertThat(printed(report, true))
                .contains("49.1 µs (I)", "I, wide interval")
                .containsPattern("at 49.1 µs \\(1\\d.* to 1\\d\\d µs\\)");
        assertThat(page(report)).containsPattern("wide interval \\(1\\d.* to 1\\d\\d µs\\)");
    }

    @Test
    void layoutIsCalledTheFastestOnlyIfItIsClearlyAhead() {
        Function<Double, String> against = seconds -> printed(
                report(
                        Fixtures.cell("map", cell -> cell.times(1, 1, 1, 1).workload = "own"),
                        Fixtures.cell(
                                "array",
                                cell -> cell.times(0.8 * seconds, 1.4 * seconds, seconds, seconds).workload = "own")),
                true);
        assertThat(against.apply(1.0)).contains("- map has the lowest time", "array is too close to tell");
        assertThat(against.apply(9.0)).contains("- map is the fastest");
    }

    @Test
    void reasonsFollowTheFigures() throws IOException {
        assertThat(page(report(steady("table", 1e-3, 1000), steady("map", 6e-3, 3000))))
                .containsSubsequence(
                        "<title>The Puzzle: which solver is the fastest?</title>",
                        "Its rules.",
                        "<code>table</code> is the fastest",
                        ">1.00k<",
                        ">1.00 µs<",
                        ">3.00k<",
                        ">2.00 µs<");
    }

    @Test
    void wideTableDividesByTheSameCountAsThePage() {
        var bytes = new ByteArrayOutputStream();
        var output = new Output(bytes, bytes);
        report(steady("table", 1e-3, 1000), steady("map", 6e-3, 3000))
                .print(new Style(Format.TEXT, true), false, output);
        output.flush();
        assertThat(bytes.toString(UTF_8)).containsSubsequence("Per position", "table", "1.00 µs", "map", "2.00 µs");
    }

    @Test
    void cellThatCouldNotBeCheckedSaysSo() {
        assertThat(printed(report(Fixtures.cell("map", cell -> cell.times(1, 1).unchecked = true)), true))
                .contains("not checked: it may remember answers past reset");
    }

    @Test
    void tableChartAndCsvHaveOneInterval() throws IOException {
        Report report = report(steady("map", 1, 1), Fixtures.cell("array", cell -> cell.times(2, 2.4, 2.2, 2.1)));
        Ranking view = report.rankings.get(0);
        Ratio ratio = view.group().entries().get(1).ratio();
        Plot.Point drawn = Plots.ratios(view).series().get(1).points().get(0);
        assertThat(drawn.value() / drawn.spread()).isCloseTo(ratio.low(), within(1e-12));
        assertThat(page(report)).contains(Words.interval(ratio));
        assertThat(folder.resolve("summary.csv")).content().contains(ratio.low() + "," + ratio.high());
    }

    @Test
    void newSideThatGivesUpFailsAndTheSummaryHasTheVerdict() throws IOException {
        Consumer<Fixtures.CellDraft> givesUp = cell -> cell.status = RunInfo.Status.GAVE_UP;
        Report report = report(
                Fixtures.cell("map", cell -> cell.times(1, 1).side = Side.OLD),
                Fixtures.cell("map", givesUp.andThen(cell -> cell.side = Side.NEW)),
                Fixtures.cell("array", givesUp.andThen(cell -> cell.side = Side.OLD)),
                Fixtures.cell("array", givesUp.andThen(cell -> cell.side = Side.NEW)));
        Comparison comparison = report.comparison().orElseThrow();
        assertThat(comparison.changes())
                .extracting(Change::verdict)
                .containsExactly(Verdict.FAILED, Verdict.NOT_COMPARED);
        assertThat(comparison.fails()).isTrue();
        ReportFolder.writeTables(report, folder);
        assertThat(Files.readAllLines(folder.resolve("summary.csv")))
                .satisfies(lines ->
                        assertThat(lines.get(0)).endsWith(",side,verdict,newOverOld,newOverOldLow,newOverOldHigh"))
                .satisfies(lines -> assertThat(lines.get(2)).endsWith(",new,failed,,,"));
    }

    @Property(seed = "1", tries = 200)
    void anyTableFitsEightyColumnsAndLosesNoLetter(
            @ForAll @net.jqwik.api.constraints.Size(min = 1, max = 12)
                    List<@IntRange(min = 1, max = 130) Integer> widths) {
        Table.Builder<String> table = Table.of(List.of("x")).text("name", row -> "a");
        for (int width : widths) {
            Function<String, String> cell = row -> row.repeat(width);
            table = width % 2 == 0 ? table.text("h", cell) : table.number("h", cell);
        }
        String text = new Style(Format.TEXT, false).render(List.of(Section.of(table.build())));
        assertThat(text.lines()).allMatch(line -> line.length() <= Style.COLUMNS);
        assertThat(text.replaceAll("[^x]", ""))
                .hasSize(widths.stream().mapToInt(width -> width).sum());
    }

    private static CellInfo at(String workload, String id, double seconds) {
        return Fixtures.cell(
                id, cell -> cell.times(seconds, 1.01 * seconds, seconds, 0.99 * seconds).workload = workload);
    }

    @Test
    void crossingIsGivenWithThePointsThatBracketIt() throws IOException {
        Report report = report(
                at("share-1", "map", 1), at("share-1", "table", 8),
                at("share-4", "map", 4), at("share-4", "table", 8),
                at("share-16", "map", 16), at("share-16", "table", 8));
        assertThat(printed(report, false))
                .containsSubsequence("1% to 8%: map. At 4% it takes 4.00 s; table takes 8.00 s.", "8% to 16%: table.")
                .doesNotContain("overtakes");
        assertThat(page(report).replaceAll("</?code>", ""))
                .containsSubsequence(
                        "<details>",
                        "table overtakes map near 8%: it takes 2.00 times as long at 4% (share-4) and 0.500 times at 16% (share-16).")
                .doesNotContain("too few workloads");
        assertThat(page(report)).containsSubsequence("The Puzzle: overview", "The Puzzle: crossover");
        assertThat(folder.resolve("charts").resolve("the-puzzle-crossover.png")).isNotEmptyFile();
        assertThat(column("reachedShare")).containsExactly("0.01", "0.01", "0.04", "0.04", "0.16", "0.16");
    }

    @Test
    void pageWithoutTheStudyGivesItsCommandAndLinksItsMarks() throws IOException {
        assertThat(page(report(
                        steady("map", 1, 1), Fixtures.cell("array", cell -> cell.times(2, 2, 2).unchecked = true))))
                .contains(
                        "bench --workload crossover --strategy classic",
                        "<a href=\"#what-the-warnings-mean\">not checked</a>",
                        "id=\"what-the-warnings-mean\"")
                .doesNotContain("time against memory");
    }

    @Test
    void ratioIsThatOfTheTimesThoughRivalsSatOutDifferentRounds() {
        Report report = report(
                Fixtures.cell("tuned", cell -> cell.times(1, 1, 1, 1, 1, 1)),
                Fixtures.cell("map", cell -> cell.times(40, 41, 40, 30, 30)),
                Fixtures.cell("array", cell -> cell.times(240, 239, 238)));
        Ranking view = report.rankings.get(0);

        assertThat(view.lines())
                .allSatisfy(line -> assertThat(view.ratioOf(line).value())
                        .isCloseTo(line.seconds() / view.baseline().seconds(), within(1e-9)));
    }

    /** Seven workloads of five rivals, as in a default run, each with a mark. */
    @Test
    void runOfManyWorkloadsFitsAPageWithARowOnALine() {
        var bytes = new ByteArrayOutputStream();
        var output = new Output(bytes, bytes);
        report(IntStream.range(0, 7 * 5)
                        .mapToObj(i -> Fixtures.cell(
                                List.of("tuned", "map", "array", "table", "mine")
                                        .get(i % 5),
                                cell -> {
                                    cell.times(1 + i % 5, 2 + 2 * (i % 5), 1 + i).workload = "w" + i / 5;
                                    cell.visited = 1_953_125L;
                                }))
                        .toArray(CellInfo[]::new))
                .print(new Style(Format.TEXT, false), true, output);
        output.flush();

        assertThat(bytes.toString(UTF_8).lines())
                .hasSizeLessThanOrEqualTo(100)
                .noneMatch(line -> line.strip().startsWith("^"))
                .anyMatch(line -> line.startsWith("- N, noisy"));
    }

    private List<String> column(String name) throws IOException {
        try (var csv = CsvReader.builder().ofNamedCsvRecord(folder.resolve("summary.csv"))) {
            return csv.stream().map(row -> row.getField(name)).toList();
        }
    }

    @Test
    void classicRatioStandsBesideTheRatioToTheFastestOfAll() throws IOException {
        ReportFolder.writeTables(report(at("w", "tuned", 1), at("w", "map", 4), at("w", "array", 8)), folder);
        assertThat(column("ratio"))
                .map(ratio -> Math.round(100 * Double.parseDouble(ratio)))
                .containsExactly(100L, 400L, 800L);
        assertThat(column("classicRatio"))
                .map(ratio -> Math.round(100 * Double.parseDouble(ratio)))
                .containsExactly(25L, 100L, 200L);
        assertThat(column("threads")).containsOnly("1");
    }

    private static CellInfo table(int threads, double seconds) {
        return Fixtures.cell("table", cell -> {
            cell.times(seconds, seconds, seconds).threads = threads;
            cell.extraThreadCount = threads != 2;
        });
    }

    @Test
    void threadsHaveOneTableWithBothSpeedUpsAndItsWarnings() {
        assertThat(printed(
                        report(
                                Fixtures.cell("array", cell -> cell.times(5, 5, 5)),
                                table(1, 6),
                                table(2, 2),
                                table(4, 4)),
                        false))
                .containsPattern("table on w 2 2.00 s 3.00 2.50 . a speed-up above the number of threads")
                .containsPattern("table on w 4 4.00 s 1.50 1.25 . more threads than the 2 cores");
    }

    @Test
    void rowSaysWhatItsChecksCouldNotDo() {
        assertThat(printed(
                        report(
                                Fixtures.cell("map", cell -> cell.times(1, 1).answersUnchecked = true),
                                Fixtures.cell("array", cell -> cell.times(2, 2).countsSetUp = true)),
                        true))
                .contains(
                        "answers not checked: some of its timed answers",
                        "set-up counted: it is slow on the first input");
    }

    @Test
    void oneCoreHasABorderOfItsOwn() {
        Function<Integer, Stream<CellInfo>> atShare = share -> Stream.of(
                at("share-" + share, "map", share), at("share-" + share, "array", 32), Fixtures.cell("table", cell -> {
                    cell.times(8, 8, 8, 8).workload = "share-" + share;
                    cell.threads = 2;
                }));
        assertThat(printed(report(Stream.of(4, 16, 64).flatMap(atShare).toArray(CellInfo[]::new)), false))
                .contains("8% to 64%: table.", "On one core, 4% to 32%: map; 32% to 64%: array.");
    }

    @Test
    void oneRoundNamesNoFastestLayout() {
        assertThat(printed(
                        report(
                                Fixtures.cell("map", cell -> cell.times(1).workload = "own"),
                                Fixtures.cell("boxed-map", cell -> cell.times(3).workload = "own")),
                        true))
                .contains("- map has the lowest time", "No error is known")
                .doesNotContain("is the fastest", "times as fast");
    }

    @Test
    void fewUnlikeInputsWidenARatioOnlyBetweenThoseThatSolveOtherPositions() {
        BiFunction<String, Long, CellInfo> cell = (id, visited) -> Fixtures.cell(id, draft -> {
            draft.times(id.length(), 1.01 * id.length(), id.length(), id.length()).workload = "own-uneven";
            draft.visited = visited;
        });
        Ranking view = report(cell.apply("map", 1L), cell.apply("array", 1L), cell.apply("a-table", 9L))
                .rankings
                .get(0);

        assertThat(view.ratioOf(view.lines().get(1)).halfWidth()).isLessThan(0.05);
        assertThat(view.ratioOf(view.lines().get(2)).halfWidth()).isGreaterThan(0.35);
        assertThat(view.baseline().timing().spread()).isGreaterThan(1.4);
    }

    @Test
    void pageOfARecurrenceSpeaksOfItAloneAndNamesEachFile() throws IOException {
        Function<Integer, Consumer<Fixtures.CellDraft>> taking = seconds -> cell -> {
            cell.times(seconds, 1.01 * seconds, seconds, seconds).workload = "own";
            cell.threads = seconds == 1 ? 2 : 1;
            cell.rewritten = seconds + "/A.java";
            cell.description = "Its way";
            cell.cold = List.of(List.of(new RunInfo.ColdPoint(1, 10 - seconds)));
        };
        String page = page(report(
                        Fixtures.cell("fork-join", taking.apply(1)),
                        Fixtures.cell("rolling", taking.apply(2)),
                        Fixtures.cell("boxed-map", taking.apply(4))))
                .replaceAll("</?code>|base64,[^\"]*", "");

        assertThat(page)
                .containsSubsequence(
                        "in a warm JVM",
                        "Replace your file with",
                        "1/A.java",
                        "On one thread, rolling is the fastest",
                        "2/A.java",
                        "boxed-map: Its way.",
                        "Which one to pick",
                        "boxed-map is ",
                        "4/A.java")
                .contains("More: throughput, cold starts<")
                .doesNotContain("puzzle", "classic", "boards");
    }

    @Test
    void bestOfAllSortsByItsTime() throws IOException {
        assertThat(page(report(steady("tuned", 2e-6, 1), steady("map", 1, 1), steady("array", 2, 1))))
                .containsPattern("data-heading=\"Best of all\" data-order=\"(1.99|2.0)\\d*E-6");
    }
}
