package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.layouts.Recurrences;

/** A user's recurrence, from the command line. */
class RecurrenceTest {
    @TempDir
    Path folder;

    private Path subclass(String name, String answer) {
        return Fixtures.write(
                folder,
                name + ".java",
                "package demo; public class " + name + " extends Mine { public Number answer() { return " + answer
                        + "; } }");
    }

    @Test
    @Tag("slow")
    void deepRecursionEndsWithTheAnswerAndLeavesWhatWasMeasured() throws IOException {
        Path file = Fixtures.write(
                folder,
                "Mine.java",
                Recurrences.source(
                        "n + 100_001",
                        "f(n + 100_000)",
                        "@Memo long f(int k) { return k == 0 ? 1L << 60 : f(k - 1) + 1 + 0 * f(k - 1); }"));
        Path out = folder.resolve("run");

        Cli run = Cli.run(
                "bench --preset smoke --strategy boxed-map,bottom-up,fork-join,off-by-one --recurrence",
                file,
                "--out",
                out,
                "--plugin",
                subclass("OffByOne", "(1L << 60) + n + 100_001"));

        assertThat(run.exit()).isEqualTo(Exit.FAILED);
        assertThat(run.text())
                .contains(
                        "off-by-one on Mine some failed: answered 11529215046069",
                        "fork-join declined: nothing can run in parallel",
                        "reaches 100% of the table")
                .containsPattern("recurses 100,0\\d\\d calls deep, for which boxed-map needs -Xss\\d+m")
                .containsPattern("Replace your file with run-sources/(bottom-up|boxed-map)/Mine.java");
        assertThat(folder.resolve("run-sources").toFile().list()).containsExactlyInAnyOrder("boxed-map", "bottom-up");
        assertThat(FileUtils.listFiles(out.toFile(), null, true))
                .isNotEmpty()
                .allSatisfy(kept -> assertThat(Files.readString(kept.toPath(), StandardCharsets.ISO_8859_1))
                        .doesNotContain("1L << 60"));
        assertThat(out.resolve("report.html")).content().contains("Replace your file with <a href=\"../run-sources/");
        Files.delete(file);
        assertThat(Cli.run("report", out).ok()).contains("Replace your file with run-sources/");
        assertThat(Cli.run("choose --workload some --strategy boxed-map", out).text())
                .contains("boxed-map/Mine.java", "-Xss");
    }

    @Test
    @Tag("slow")
    void verifyChecksTheLayoutsAndASubclassAndNamesAMistake() {
        String source =
                Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }");
        Path file = Fixtures.write(folder, "Mine.java", source);

        assertThat(Cli.run("verify --recurrence", file, "--plugin", subclass("Gauss", "n * (n + 1) / 2"))
                        .ok())
                .contains("ok      Mine nested-array", "skipped Mine fork-join: nothing can run", "ok      Mine gauss");
        Cli.run("list --recurrence", Fixtures.write(folder, "Mine.java", source.replace("@Memo", "")))
                .refused("Mine.java: no method is marked @Memo");
    }

    private static final String TRIANGLE =
            Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }");

    private Cli smoke(String source, String out, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "bench --preset smoke --recurrence",
                                Fixtures.write(folder, "Mine.java", source),
                                "--out",
                                folder.resolve(out)),
                        Stream.of(more))
                .toArray());
    }

    @Test
    @Tag("slow")
    void runsWhoseAnswersDifferAreNotCompared() {
        smoke(TRIANGLE, "old", "--strategy boxed-map").ok();
        smoke(TRIANGLE.replace("f(n)", "f(n / 9)"), "new", "--strategy boxed-map")
                .ok();

        Cli run = Cli.run("compare --strict", folder.resolve("old"), folder.resolve("new"));

        assertThat(run.text()).contains("not compared", "different answers").doesNotContain("faster");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    @Tag("slow")
    void stackIsTriedHoweverFewTheCalls() {
        String streams = Recurrences.source(
                "n + 1801",
                "f(n + 1800)",
                "@Memo long f(int k) { return k == 0 ? 0 : java.util.stream.IntStream.of(1, 1).mapToLong(step -> f(k - step)).min().getAsLong(); }");

        assertThat(smoke(streams, "run", "--strategy boxed-map").text()).containsPattern("boxed-map needs -Xss\\d+m");
    }

    @Test
    @Tag("slow")
    void mapThatFillsASmallHeapGivesUp() {
        Cli run = Cli.run(
                "bench --preset smoke --workload any-weights --strategy boxed-map --recurrence src/examples/java/Knapsack.java --out",
                folder.resolve("run"),
                "-- -jvmArgs -Xmx48m");

        assertThat(run.text()).contains("boxed-map gave up").doesNotContain("failed");
    }

    @Test
    @Tag("slow")
    void searchThatIsMerelyLargeIsRefusedWithItsLimit() {
        smoke(
                        Recurrences.source(
                                "6001, 6001",
                                "f(6000, 6000)",
                                "@Memo int f(int i, int j) { return i == 0 || j == 0 ? n : Math.min(f(i - 1, j - 1), Math.min(f(i - 1, j), f(i, j - 1))); }"),
                        "run")
                .refused("Mine.java:14: the search passes the limit of 20,000,000 positions");
    }

    @Test
    @Tag("slow")
    void recurrenceThatIsNotPublicTakesASubclassWithOnlyAConstructorOfThreads() throws Exception {
        Path plugin = Fixtures.write(
                folder,
                "Split.java",
                "package demo; public class Split extends Mine { public Split(int threads) {} public Number answer() { return n * (n + 1) / 2; } }");
        Path file = Fixtures.write(folder, "Mine.java", TRIANGLE.replace("public class", "class"));

        assertThat(Cli.run("verify --strategy split --recurrence", file, "--plugin", plugin)
                        .ok())
                .contains("ok      Mine split");
    }

    @Test
    @Tag("slow")
    void compileErrorIsNotMixedWithTheLogOfItsJvm() throws Exception {
        ProcessBuilder list = Cli.process(
                folder,
                "-Xmx256m",
                "list --recurrence",
                Fixtures.write(folder, "Mine.java", TRIANGLE.replace("f(k - 1)", "g(k)")));
        list.environment().put("JAVA_TOOL_OPTIONS", "-verbose:gc");

        assertThat(Cli.finish(folder, list)
                        .refused("Mine.java: does not compile", "cannot find symbol")
                        .err())
                .doesNotContain("[gc");
    }

    @Test
    @Tag("slow")
    void gainIsOverTheUsersOwnVersionAndMissingRangesAreSuggested() {
        String marked =
                "public class Sums { @solitairebench.recurrence.Memo static long f(int k) { return k < 2 ? k : f(k - 1) + f(k - 2); }\n static long of(int n) { return f(n); } }";
        Path inputs = Fixtures.write(
                folder, "Mine.java", Recurrences.source("", "Sums.of(n)", "").replace("package demo;", ""));

        Cli run = Cli.run(
                "bench --preset smoke --strategy hash-memo,yours,packed-array --recurrence",
                Fixtures.write(folder, "Sums.java", marked),
                "--recurrence",
                inputs,
                "--plugin",
                Fixtures.write(folder, "Today.java", marked),
                "--out",
                folder.resolve("run"),
                "-- -f 3");

        assertThat(run.text())
                .contains(
                        "times as fast as yours",
                        "packed-array declined: it needs Ranges",
                        "before the call of f in line 2",
                        "k went from 0 to 28");
        run.ok();
    }

    @Test
    @Tag("slow")
    void usersHeapFlagsDoNotClashWithThoseOfOurJvms() throws Exception {
        Path file = Fixtures.write(folder, "Mine.java", TRIANGLE);
        ProcessBuilder small = Cli.process(folder, "-Xss2m", "verify --strategy boxed-map --recurrence", file);
        small.environment().put("_JAVA_OPTIONS", "-Xmx1g");

        Cli.finish(folder, small).ok();
        Cli.fork(folder, "-Xms1500m -Xmx2g", "verify --strategy boxed-map --recurrence", file)
                .ok();
    }

    @Test
    void starInTheClassPathStandsForTheJarsOfItsFolder() throws IOException {
        var option = new RecurrenceOption();
        option.sources.add(Path.of("Mine.java"));
        option.classPath = folder + "/*";
        Path jar = Fixtures.write(folder, "library.jar", "");
        Fixtures.write(folder, "notes.txt", "");

        assertThat(option.files().classPath()).containsExactly(jar.toString());
    }

    @Test
    @Tag("slow")
    void verifyDoesNotPassALayoutThatBenchDeclinesOnOneWorkload() {
        String source = Recurrences.source(
                        "n + 1",
                        "f(n)",
                        "@Memo long f(int k) { return k < 2 ? 7 / (n % 2 + 1 - k) : f(k - 2) + f(k - 2); }")
                .replace(
                        "\"some\", random -> 20 + random.nextInt(9)",
                        "\"even\", random -> 2 * random.nextInt(9), \"odd\", random -> 2 * random.nextInt(9) + 1");

        assertThat(Cli.run("verify --strategy bottom-up --recurrence", Fixtures.write(folder, "Mine.java", source))
                        .ok())
                .startsWith("partly  Mine bottom-up")
                .contains("bench declines it on even", "ArithmeticException");
    }
}
