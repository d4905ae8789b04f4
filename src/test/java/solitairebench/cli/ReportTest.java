package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.results.Json;

class ReportTest {
    private static final String HOSTILE = "<script>alert(1)</script>|[x](http://e.test)";

    @TempDir
    Path folder;

    private Path csv(Stream<String> rows) {
        return Fixtures.write(
                folder,
                "r.csv",
                Fixtures.CSV_HEADER + ",Param: impl,Param: size\n" + rows.collect(Collectors.joining("\n", "", "\n")));
    }

    private Path hostileNames() {
        return csv(Stream.of(
                "a.B.../../../escape,avgt,1,9,1.5,0.1,us/op," + HOSTILE + ",../../up",
                "a.B.../../../escape,avgt,1,9,2.5,0.1,us/op,=1+1,../../up",
                "a.B.../../../escape,avgt,1,9,3.5,0.1,us/op,\033[31mred,../../up"));
    }

    @Test
    void jsonHasTheReleasedFields() throws IOException {
        Path file = csv(Stream.of("a.B.m,thrpt,1,9,4,NaN,ops/s,x,", "a.B.m:·gc.count,thrpt,1,9,2,NaN,counts,x,"));
        assertThat(Cli.run("report --format json", file).json()).isEqualTo(Json.MAPPER.readTree("""
                [{"benchmark": "a.B.m", "params": {"impl": "x"}, "mode": "thrpt", "threads": 1, "score": 4.0,
                  "error": null, "unit": "ops/s", "secondary": {"gc.count": {"score": 2.0, "unit": "counts"}},
                  "implementation": "m", "rank": 1, "ratio": 1.0, "ratioLow": null, "ratioHigh": null}]
                """));
    }

    @Test
    void namesStayTextInEveryFormat() {
        Path file = hostileNames();
        assertThat(Cli.run("report --wide", file).ok()).contains(HOSTILE).doesNotContain("\033");
        assertThat(Cli.run("report --format markdown", file).ok())
                .contains("&lt;script&gt;", "\\|\\[x\\](http\\://")
                .doesNotContain("<script");
        assertThat(Cli.run("report --format csv", file).ok())
                .contains(",'=1+1,")
                .doesNotContain(",=1+1");
    }

    @Test
    void namesStayTextInPageAndChartsAndSteerNoPath() throws Exception {
        Path out = folder.resolve("a/b/c/out");
        Cli.run("report", hostileNames(), "--out", out).ok();
        assertThat(Files.readString(out.resolve("report.html")))
                .contains("&lt;script&gt;")
                .containsOnlyOnce("<script")
                .doesNotContain("<script>alert", "src=\"http")
                .doesNotContainPattern("href=\"(?!#|charts/[a-z0-9-]+[.]svg\")");
        List<Path> charts = filesEndingIn(".svg");
        assertThat(charts).extracting(Path::getParent).containsExactly(out.resolve("charts"), out.resolve("charts"));
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(charts.get(0).toFile());
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent()).contains("<script>", "=1+1");
    }

    @Test
    @Tag("slow")
    void awkwardResultsStillDraw() throws IOException {
        Path file = csv(IntStream.range(0, 100)
                .mapToObj(i -> "a.B.m,avgt,1,9," + i / 2 + "," + i % 7 * 20 + ",us/op," + "long".repeat(i / 2) + "x,"
                        + (1 + i % 2)));
        Cli.run("report", file, "--out", folder).ok();
        assertThat(filesEndingIn(".png"))
                .as("two rankings, each by time and by throughput, and a line chart")
                .hasSize(5);
        for (Path png : filesEndingIn(".png")) {
            BufferedImage image = ImageIO.read(png.toFile());
            assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                    .contains(0xFF0072B2, 0xFFD55E00);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("slow")
    void withoutFontsTheTablesAreStillWritten() throws Exception {
        Path file = csv(Stream.of("a.B.m,avgt,1,9,1.5,0.1,us/op,x,"));
        ProcessBuilder report =
                Cli.process(folder, Cli.whole("-Duser.home=" + folder), "report", file, "--out", folder);
        report.environment()
                .put(
                        "FONTCONFIG_FILE",
                        Fixtures.write(folder, "fonts.conf", "<fontconfig/>").toString());
        Cli run = Cli.finish(folder, report);
        assertThat(run.ok()).contains("1.50 µs");
        assertThat(run.err()).contains("apt-get install fontconfig");
        assertThat(Files.readString(folder.resolve("report.html"))).contains("1.50 µs");
    }

    @Test
    void groupTooLargeToRankInPairsLosesNoRow() {
        assertNoRowLost(2000);
    }

    @Test
    @Tag("slow")
    void largeGroupLosesNoRow() {
        assertNoRowLost(100_000);
    }

    private void assertNoRowLost(int rows) {
        Path file = csv(
                IntStream.range(0, rows).mapToObj(i -> "a.B.m,avgt,1,9," + (1 + i) + ",0.1,us/op,x" + i + "," + i % 2));
        assertThat(Cli.run("report --format csv", file).ok().lines().count()).isEqualTo(rows + 1);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void largeFileFitsIn256MiB(String format) throws Exception {
        Path file = csv(IntStream.range(0, 100_000)
                .mapToObj(i -> "a.B.m,avgt,1,9," + (1 + i) + ",0.1,us/op,x" + i % 10 + "," + i / 10));
        assertThat(Cli.fork(folder, "-Xmx256m", "report --format", format, file)
                        .ok()
                        .lines()
                        .filter(line -> line.contains("a.B.m"))
                        .count())
                .isEqualTo(100_000);
    }

    @Test
    @Tag("slow")
    void fileGetsUtf8WhateverTheDefaultEncoding() throws Exception {
        assertThat(Cli.fork(
                                folder,
                                "-Dfile.encoding=IBM850",
                                "report",
                                csv(Stream.of("a.B.m,avgt,1,9,1.5,0.1,us/op,x,")))
                        .ok())
                .contains("1.50 µs");
    }

    private List<Path> filesEndingIn(String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
