package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;

class PluginTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void exampleFromTheManualIsListedAndSolvesAsSourceAndAsJar() throws IOException {
        for (Path plugin : List.of(Examples.pebble(folder), Examples.jar(folder))) {
            assertThat(Cli.run("list --plugin", plugin).ok()).contains("plain-search");
            assertThat(Cli.pipe("oooooooooo-o\n-oooo\n", "solve pebble --strategy plain-search --plugin", plugin)
                            .ok())
                    .isEqualTo("1\n2\n");
        }
    }

    @Test
    @Tag("slow")
    void verifyPassesTheExamplesAndShowsAWrongOnesSmallestFailure() throws IOException {
        Path wrong = Examples.faulty(folder, "wrong", "if (board.toString().contains(\"oo-o\")) return 7;");
        Cli run = Cli.run(
                "verify --strategy wrong,plain-search,mine,sweep --plugin",
                wrong,
                "--plugin",
                Examples.pebble(folder),
                "--plugin",
                Examples.patience(folder));
        assertThat(run.out())
                .contains(
                        "FAILED  pebble wrong: answered 7.0 instead of 1.0 on: oo-o\n",
                        "ok      pebble plain-search",
                        "ok      patience mine",
                        "ok      patience sweep")
                .doesNotContain("automaton");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    /** On a busy machine, a boxed map takes this long over the densest deal of the suite. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"pauseOnce();, ''", "'', static { pauseOnce(); }"})
    void pluginThatIsSlowToSolveOrToLoadHasNotHung(String statement, String loading) throws IOException {
        Path plugin = Examples.faulty(folder, "slow", statement, """
            static long seconds = 11;
            static void pauseOnce() {
                try { Thread.sleep(1000 * seconds); } catch (InterruptedException e) { throw new Error(e); }
                seconds = 0;
            }""" + loading);

        assertThat(Cli.run("verify --strategy slow --plugin", plugin).ok()).contains("ok      pebble slow");
    }

    @Test
    void throwingPluginKeepsEarlierAnswersAndShowsItsOwnFrames() throws IOException {
        Path plugin = Examples.faulty(folder, "thrower", "if (board.length() > 3) throw new Error(\"boom\");");
        Cli run = Cli.pipe("oo-\noo-o\n", "solve pebble --strategy thrower --plugin", plugin);
        assertThat(run).extracting(Cli::exit, Cli::out).containsExactly(Exit.FAILED, "1\n");
        assertThat(run.err())
                .matches(
                        "error: thrower failed: threw java.lang.Error: boom on: oo-o\n    at PlainSearch\\.\\S+\\.java:\\d+\\)\n");
    }

    @Test
    @Tag("slow")
    void compileErrorIsInJavacsWords() {
        Cli.run("list --plugin", Fixtures.write(folder, "Bad.java", "class Bad {\n  int x = \"\";\n}"))
                .refused("Bad.java:2: error: incompatible types");
        Cli.run("list --plugin", Fixtures.write(folder, "Idle.java", "public class Idle {}"))
                .refused("no public class that implements");
    }

    @Test
    @Tag("slow")
    void printingStaysOutOfTheResultsAndExitingIsAFailure() throws Exception {
        Path plugin = Examples.faulty(
                folder, "quitter", "System.out.println(\"chatter\"); if (board.length() > 3) System.exit(0);");
        Cli solve = Cli.fork(
                folder,
                "-Xmx64m",
                "solve pebble --strategy quitter --plugin",
                plugin,
                Fixtures.write(folder, "boards", "oo-\noo-o\n"));
        assertThat(solve).extracting(Cli::exit, Cli::out).containsExactly(Exit.FAILED, "1\n");
        assertThat(solve.err()).contains("chatter", "it called System.exit", "PlainSearch");
        assertThat(Cli.fork(folder, "-Xmx256m", "verify --strategy quitter --plugin", plugin)
                        .exit())
                .isEqualTo(Exit.FAILED);
    }

    @Test
    @Tag("slow")
    void repeatedIdIsLeftOutAndTheRestKept() throws IOException {
        Cli run =
                Cli.run("list --plugin", Examples.faulty(folder, "automaton", ""), "--plugin", Examples.pebble(folder));
        assertThat(run.refused("the id 'automaton' is already taken").out()).contains("plain-search", "sweep");
    }

    @Test
    @Tag("slow")
    void pluginsOwnCopyOfALibraryComesFirst() throws IOException {
        Path plugin = Fixtures.write(folder, "Own.java", """
            package it.unimi.dsi.fastutil;
            class HashCommon { static final String WHOSE = String.valueOf("its own copy"); }
            public class Own implements solitairebench.pebble.PebbleStrategy {
                public String id() { return "own"; }
                public String description() { return HashCommon.WHOSE + new it.unimi.dsi.fastutil.ints.IntArrayList(); }
                public solitairebench.strategy.Solver<solitairebench.pebble.Board> newSolver(int threads) { return board -> 0; }
            }""");

        assertThat(Cli.run("list --plugin", plugin).ok()).contains("its own copy[]");
    }

    @Test
    void pluginFindsItsServicesThroughTheContextClassLoader() throws IOException {
        String lookUp =
                "if (java.util.ServiceLoader.load(PebbleStrategy.class).stream().count() != 1) throw new Error();";
        Path plugin = Examples.faulty(folder, "seeker", lookUp, "{" + lookUp + "}");

        assertThat(Cli.pipe("oo-\n", "solve pebble --strategy seeker --plugin", plugin)
                        .ok())
                .isEqualTo("1\n");
    }
}
