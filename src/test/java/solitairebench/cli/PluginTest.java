package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    @TempDir
    Path folder;

    @Test
    void exampleFromTheManualIsListedAndSolves() throws IOException {
        Path jar = PluginJar.of(folder, PluginJar.example());
        assertThat(Cli.run("list --plugin", jar).ok()).contains("plain-search");
        assertThat(Cli.pipe("oooooooooo-o\n-oooo\n", "solve pebble --strategy plain-search --plugin", jar)
                        .ok())
                .isEqualTo("1\n2\n");
    }

    @Test
    void verifyPassesTheExampleAndShowsAWrongOnesSmallestFailure() throws IOException {
        Path wrong = PluginJar.faulty(folder, "wrong", "if (board.toString().contains(\"oo-o\")) return 7;");
        Cli run = Cli.run("verify --plugin", wrong, "--plugin", PluginJar.of(folder, PluginJar.example()));
        assertThat(run.out())
                .contains(
                        "FAILED  pebble wrong: answered 7.0 instead of 1.0 on: oo-o\n",
                        "ok      pebble plain-search",
                        "ok      patience sweep");
        assertThat(run.exit()).isEqualTo(Exit.FAILED);
    }

    @Test
    void throwingPluginKeepsEarlierAnswers() throws IOException {
        Path jar = PluginJar.faulty(folder, "thrower", "if (board.length() > 3) throw new Error(\"boom\");");
        Cli run = Cli.pipe("oo-\noo-o\n", "solve pebble --strategy thrower --plugin", jar);
        assertThat(run)
                .isEqualTo(
                        new Cli(Exit.FAILED, "1\n", "error: thrower failed: threw java.lang.Error: boom on: oo-o\n"));
    }

    @Test
    void repeatedIdIsLeftOutAndTheRestKept() throws IOException {
        Cli run = Cli.run(
                "list --plugin",
                PluginJar.faulty(folder, "automaton", ""),
                "--plugin",
                PluginJar.of(folder, PluginJar.example()));
        assertThat(run.refused("the id 'automaton' is already taken").out()).contains("plain-search", "sweep");
    }
}
