package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.RunFolder;
import solitairebench.results.jmh.Datasets;
import solitairebench.text.Printable;

class ReportFolderTest {
    private static final Path SWEEP = Fixtures.RESOURCES.resolve("reports/14-sweep.csv");

    @TempDir
    Path folder;

    @Test
    void summaryHasEveryCellAndSamplesEveryFork() throws IOException {
        Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok();
        List<String> summary = Files.readAllLines(folder.resolve("summary.csv"));
        assertThat(summary.get(0))
                .isEqualTo(
                        "puzzle,workload,strategy,status,seconds,secondsLow,secondsHigh,opsPerSecond,ratio,ratioLow,ratioHigh,rank,"
                                + "allocatedBytes,retainedBytes,heapBytes,firstSeconds,positionsPerInput,reachedShare,threads,"
                                + "classicRatio,classicRatioLow,classicRatioHigh,ranks,cavities in each of ten boards");
        assertThat(summary.get(1)).isEqualTo("patience,dense,sweep,declined,,,,,,,,,,,,,231468.5,,1,,,,3,");
        assertThat(summary)
                .hasSize(1 + new RunFolder(Fixtures.RUN_V1).readInfo().cells().size());
        double score = Datasets.read(Fixtures.RUN_V1)
                .measured()
                .get(0)
                .score()
                .primary()
                .score();
        assertThat(Double.parseDouble(summary.get(2).split(",", -1)[7])).isCloseTo(score, withinPercentage(1e-9));
        assertThat(Files.readAllLines(folder.resolve("samples.csv")))
                .hasSize(1 + 4 * 3)
                .startsWith("puzzle,workload,strategy,round,seconds");
    }

    @Test
    void everyLinkLeadsToASectionAndEveryChartIsOnThePage() throws IOException {
        Cli.run("report", Fixtures.RUN_V2, "--out", folder).ok();
        String page = Files.readString(folder.resolve("report.html"));
        assertThat(found("href=\"#([^\"]+)\"", page))
                .contains("patience-hard-g1-new", "contents")
                .isEqualTo(found("<(?:section|nav) id=\"([^\"]+)\"", page));
        assertThat(found("href=\"([^#][^\"]+)\"", page)).isEmpty();
        assertThat(found("alt=\"Chart: [^\"]*(throughput)", page)).isNotEmpty();
    }

    private static Set<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void strategyKeepsItsColourWhicheverOthersAreShown() throws IOException {
        Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok();
        Set<String> both = found("fill=\"(rgb[^\"]+)", Files.readString(folder.resolve("charts/patience-dense.svg")));
        Cli.run("report", Fixtures.RUN_V1, "--strategy hash-memo --out", folder).ok();
        Set<String> first = found("fill=\"(rgb[^\"]+)", Files.readString(folder.resolve("charts/patience-dense.svg")));
        Cli.run("report", Fixtures.RUN_V1, "--strategy fork-join --out", folder).ok();
        Set<String> second = found("fill=\"(rgb[^\"]+)", Files.readString(folder.resolve("charts/patience-dense.svg")));
        assertThat(first).isNotEqualTo(second);
        assertThat(both).containsAll(first).containsAll(second);
    }

    @Test
    void foreignPageSaysOnlyWhatItsFileSupports() throws IOException {
        Cli.run("report", SWEEP.resolveSibling("03-unrelated-classes.csv"), "--out", folder)
                .ok();
        assertThat(Files.readString(folder.resolve("report.html")).replaceAll("base64,[^\"]+", ""))
                .contains("<title>JMH results of 03-unrelated-classes.csv</title>")
                .doesNotContain("deal", "classic", "Heap", "checked", "winner");
    }

    @Test
    void staleChartsGoAndOtherFilesStay() {
        Fixtures.write(folder, "holiday.png", "mine");
        Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok();
        Cli.run("report", SWEEP, "--out", folder).ok();
        assertThat(folder.resolve("charts/patience-dense.png")).doesNotExist();
        assertThat(folder.resolve("charts/tree-avgt-by-size.png")).isNotEmptyFile();
        assertThat(folder.resolve("holiday.png")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.html", "summary.csv", "charts/patience-dense.svg"})
    void fileThatNoReportMadeIsNeverOverwritten(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Fixtures.write(folder, name, "mine");
        Cli.run("report", Fixtures.RUN_V1, "--out", folder).refused(name + ": no report made this file");
        assertThat(folder.resolve(name)).hasContent("mine");
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .containsExactly(folder.resolve(name).toFile());
    }

    @Test
    void sizesWithUnitsGetALineChart() throws IOException {
        Path file = Fixtures.write(folder, "sizes.csv", Files.readString(SWEEP).replaceAll("(?m)000$", "K"));
        Cli.run("report", file, "--out", folder).ok();
        assertThat(Files.readString(folder.resolve("charts/tree-avgt-by-size.svg")))
                .contains("100,000");
    }

    @Property(seed = "1", tries = 300)
    void shortenedNamesStayDistinct(@ForAll Set<@StringLength(max = 4) String> middles) {
        List<String> names = middles.stream()
                .map(middle -> "a".repeat(40) + middle + "z".repeat(40))
                .toList();
        assertThat(Printable.distinctlyShortened(names, 21))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.codePointCount(0, name.length()) <= 26);
    }
}
