package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.Fixtures;
import solitairebench.Shared;
import solitairebench.pebble.Board;
import solitairebench.suite.Suite;

class SolveTest {
    private static final Path TYPED = Fixtures.RESOURCES.resolve("typed");
    private static final Path CASES = Path.of("src/main/resources/solitairebench/verify/patience");
    private static final String SAMPLE =
            "AS 9S 6C KS JC QH AC KH 7S QD JD KD QS TS JS 9H 6D TD AD 8S QC TH KC 8D 8C 9D TC 7C 9C 7H JH 7D 8H 6S AH 6H\n";

    @TempDir
    Path folder;

    static List<String> typedFiles() {
        return Arrays.stream(TYPED.toFile().list())
                .filter(name -> name.endsWith(".in"))
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("typedFiles")
    void typedFormGivesTheCleanAnswer(String name) throws IOException {
        String puzzle = name.substring(0, name.indexOf('-'));
        Cli run = Cli.run("solve", puzzle, TYPED.resolve(name));
        assertThat(run.ok()).isEqualTo(Files.readString(TYPED.resolve(puzzle + ".ans")));
        assertThat(run.err().lines()).hasSize(name.contains("title") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"patience, patience", "pebble, pebble-12", "pebble, pebble-23"})
    void everyStrategyPrintsTheJudgesAnswer(String puzzle, String sample) throws IOException {
        Path input = Shared.file("judge-samples/" + sample + ".in");
        for (String id : Suite.named(puzzle).catalogue().ids()) {
            assertThat(Cli.run("solve", puzzle, input, "--strategy", id).ok())
                    .as(id)
                    .isEqualTo(Files.readString(input.resolveSibling(sample + ".ans")));
        }
    }

    @ParameterizedTest
    @CsvSource({"random, 9, 4", "edges, 9, 4", "hard, 9, 4", "rounding-ties, 9, 4", "small-4x3, 4, 3"})
    void exactPrintsReducedFractions(String name, int piles, int depth) throws IOException {
        assertThat(Cli.run("solve patience --exact --piles", piles, "--depth", depth, CASES.resolve(name + ".in"))
                        .ok())
                .isEqualTo(Files.readString(CASES.resolve(name + ".exact")));
    }

    @Test
    void repeatedCardsGetOneWarning() {
        Cli run = Cli.pipe("AS AS\nKS KS\n", "solve patience --piles 2 --depth 1");
        assertThat(run.ok()).isEqualTo("1.000000\n1.000000\n");
        assertThat(run.err().lines()).singleElement().asString().contains("<stdin>:1:", "AS is repeated");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("patience", SAMPLE + "\r\nAS ZZ 6C", "0.589314\n", "<stdin>:3: unknown card 'ZZ'"),
                arguments(
                        "patience",
                        SAMPLE + "AS 9S\n6C\n",
                        "0.589314\n",
                        "<stdin>:2: the last deal is short: it has 3 of 36"),
                arguments(
                        "patience",
                        "2\n" + SAMPLE,
                        "0.589314\n",
                        "<stdin>:1: the count says 2, but the input holds 1 deal"),
                arguments("patience", "\177ELF\2\1\1\0\0", "", "<stdin>:1: binary data"),
                arguments("patience", " \n", "", "the input is empty"),
                arguments(
                        "pebble",
                        "1\n-oo\noo-o\n",
                        "1\n1\n",
                        "<stdin>:1: the count says 1, but the input holds 2 boards"),
                arguments("pebble", "-oo\noo-x\n", "1\n", "<stdin>:2: stray character 'x' at cavity 4"),
                arguments("pebble", "oo- -oo\n", "", "one board or two"),
                arguments("pebble", "xx-x\n", "", "<stdin>:1: stray character 'x' at cavity 1"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource("mistakes")
    void mistakeIsPlacedAndEarlierAnswersAreKept(String puzzle, String input, String answers, String message) {
        assertThat(Cli.pipe(input, "solve", puzzle).refused(message).out()).isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource({
        "spreadsheet-error, :2: '#NAME?' is a spreadsheet's error",
        "hash-inside, :1: stray character '#'",
        "zeros, :1: stray character '0'",
        "first-board, :1: stray character 'x'"
    })
    void lineMeantAsABoardIsNeverSkipped(String name, String message) {
        Cli.run("solve pebble", Fixtures.RESOURCES.resolve("mistyped/pebble-" + name + ".in"))
                .refused(message);
    }

    @Test
    void commentsStillWork() {
        assertThat(Cli.pipe("#old boards\n#####\noo- # one left\n", "solve pebble"))
                .isEqualTo(new Cli(0, "1\n", ""));
    }

    @Test
    void headerOfColumnsIsATitle() {
        Cli run = Cli.run("solve patience", Fixtures.RESOURCES.resolve("mistyped/patience-column-header.in"));
        assertThat(run.ok()).isEqualTo("0.101921\n");
        assertThat(run.err().lines()).singleElement().asString().contains("skipped the title");
    }

    @Test
    void linesThatContradictTheShapeGetNoAnswer() throws IOException {
        Path columns = Fixtures.RESOURCES.resolve("mistyped/patience-pile-per-column.in");
        String untitled = Files.readString(columns).split("\n", 2)[1];
        String decks = Cli.run("generate patience --workload wide --count 9").ok();

        assertThat(Stream.of(
                        Cli.run("solve patience", columns)
                                .refused(":2: lines of 9 cards contradict 9 piles of 4", "each pile on a line"),
                        Cli.run("solve patience --piles 4 --depth 9", TYPED.resolve("patience-clean.in"))
                                .refused("lines of 4 cards contradict 4 piles of 9"),
                        Cli.pipe(decks, "solve patience").refused("is repeated", "odd number", "--piles"),
                        Cli.pipe(
                                        decks.replaceAll("((?:.*\n){13})", "$1@")
                                                .replace('\n', ' ')
                                                .replace('@', '\n'),
                                        "solve patience")
                                .refused("lines of 52 cards"),
                        Cli.pipe(SAMPLE.replace("9S", "AS"), "solve patience")
                                .refused("<stdin>:1: the card AS is repeated")))
                .allMatch(run -> run.out().isEmpty());
        assertThat(Cli.pipe(SAMPLE + untitled, "solve patience")
                        .refused("<stdin>:2: lines of 9 cards")
                        .out())
                .isEqualTo("0.589314\n");
        Cli.run("bench --puzzle patience --out", folder.resolve("run"), "--input", columns)
                .refused("lines of 9 cards");
    }

    @Property(seed = "1", tries = 60)
    void wholeDealsMayShareLinesAndOddOnesAreStillAnswered(
            @ForAll @IntRange(min = 1, max = 90) int toALine, @ForAll boolean odd) {
        String deal = (odd ? SAMPLE.replace("9S", "2S") : SAMPLE).replace('\n', ' ');

        assertThat(Cli.pipe((deal.repeat(toALine) + "\n").repeat(3), "solve patience")
                        .ok())
                .isEqualTo((odd ? "0.000000\n" : "0.589314\n").repeat(3 * toALine));
    }

    @ParameterizedTest
    @CsvSource({"random, 9", "hard, 9", "dense, 9", "ranks-1, 9", "ranks-2, 9", "ranks-6, 9", "wide, 13"})
    void generatedDealsGetNoWarning(String workload, int piles) {
        Cli run = Cli.pipe(
                Cli.run("generate patience --count 2 --workload", workload).ok(), "solve patience --piles", piles);
        assertThat(run.ok().lines()).hasSize(2);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void overlongBoardIsRefused() {
        Cli.pipe("-".repeat(Board.MAX_LENGTH + 1), "solve pebble").refused("<stdin>:1:", "limit of 10,000,000");
    }

    @Test
    void boardsMayBeEmptyAndOfMixedLengths() {
        assertThat(Cli.pipe("-\n-oooo\no\n", "solve pebble").ok()).isEqualTo("0\n2\n1\n");
    }

    @Test
    void strategyThatDeclinesSaysWhy() {
        Cli.pipe("oo-\n" + "o".repeat(27), "solve pebble --strategy packed-array")
                .refused("<stdin>:2: board 2", "up to 26 cavities");
    }

    @Test
    void threadsKeepAnswersInOrderUpToAMistake() {
        String deals = Cli.run("generate patience --count 5000 --seed 3").ok();
        String answers = Cli.pipe(deals, "solve patience --threads 1").ok();
        assertThat(answers.lines()).hasSize(5000);
        assertThat(Cli.pipe(deals + "oops", "solve patience --threads 4")
                        .refused(":45001:")
                        .out())
                .isEqualTo(answers);
    }

    @Test
    void localeChangesNothing() throws Exception {
        Cli run = Cli.fork(
                folder, "-Duser.language=ar -Duser.country=EG", "solve patience", CASES.resolve("rounding-ties.in"));
        assertThat(run.ok()).isEqualTo(Files.readString(CASES.resolve("rounding-ties.ans")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--threads 1", "--strategy nine-dim", "--strategy hash-memo", "--strategy fork-join", "--exact"})
    @Tag("slow")
    void smallHeapGivesARefusal(String option) throws Exception {
        Path deal = Fixtures.write(folder, "deal", "AS ".repeat(36));
        Cli run = Cli.fork(folder, "-Xmx12m", "solve patience", deal, option).refused("deal 1", "raise -Xmx");
        assertThat(run.err()).doesNotContain("OutOfMemoryError");
    }

    @Test
    void longestBoardFitsIn128MiB() throws Exception {
        Path board = Fixtures.write(folder, "board", "oo-o------".repeat(Board.MAX_LENGTH / 10));
        assertThat(Cli.fork(folder, "-Xmx128m", "solve pebble", board).ok()).isEqualTo("1000000\n");
    }

    @Test
    @Tag("slow")
    void threadsNeedNoMoreHeapThanOne() throws Exception {
        Path boards = Fixtures.write(
                folder,
                "boards",
                Cli.run("generate pebble --workload length-1000000 --count 12").ok());
        assertThat(Cli.fork(folder, "-Xmx16m", "solve pebble --threads 4", boards)
                        .ok())
                .isEqualTo(Cli.run("solve pebble --threads 1", boards).ok());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void nameThatTheLocaleCannotSpellIsReadOrBlamesTheLocale() throws Exception {
        ProcessBuilder solve = Cli.process(folder, "-Xmx64m", "solve pebble").directory(folder.toFile());
        // The shell spells the name, since this JVM may be in such a locale itself.
        solve.command()
                .addAll(
                        0,
                        List.of(
                                "sh",
                                "-c",
                                "f=$(printf 'caf\\303\\251'); echo oo- > $f; \"$@\" $f; e=$?; rm $f; exit $e",
                                "sh"));
        solve.environment().put("LC_ALL", "C");
        Cli run = Cli.finish(folder, solve);
        assertThat(run.exit() == 0 ? run.out() : run.refused("LC_ALL").err())
                .containsAnyOf("1\n", "the locale's encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads", "--threads x", "--threads 1 --threads 2", "a b", "--strategy --exact"})
    void malformedOptionsAreRefused(String options) {
        Cli.pipe(SAMPLE, "solve patience " + options).refused("solve --help");
    }

    @Test
    void judgesRunLoadsNothingItDoesNotNeed() throws Exception {
        Cli run = Cli.fork(
                folder,
                "-verbose:class",
                "solve --threads=2 patience --strategy sweep --piles 9",
                Fixtures.write(folder, "deal", SAMPLE));
        assertThat(run.ok()).contains("0.589314", "sweep.Sweep ").doesNotContain("org.openjdk.jmh", "org.jfree");
    }
}
