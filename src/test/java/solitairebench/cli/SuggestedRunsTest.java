package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.results.CellInfo;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;

/** Runs each kind of command that a report suggests, as it stands. */
@Tag("slow")
class SuggestedRunsTest {
    @TempDir
    Path folder;

    private RunInfo run(String printed, String... more) throws Exception {
        String command = SuggestionsTest.commandsIn(printed).get(0);
        Cli bench = Cli.finish(
                folder,
                Cli.process(folder, Cli.tempIn(folder), command + String.join(" ", more))
                        .directory(folder.toFile()));
        assertThat(bench.exit()).as(command + "\n" + bench.err()).isZero();
        try (Stream<Path> runs = Files.list(folder.resolve("results"))) {
            return new RunFolder(runs.max(Comparator.naturalOrder()).orElseThrow()).readInfo();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solitairebench.cli.SuggestionsTest#runs")
    void commandOfAReportMeasuresItsCellsWithIntervals(String lead, List<CellInfo> cells) throws Exception {
        assertThat(run(SuggestionsTest.printed(cells)).cells())
                .as(lead)
                .allMatch(cell -> cell.forks().size() >= 3)
                .extracting(CellInfo::strategy)
                .containsAll(cells.stream().map(CellInfo::strategy).toList());
    }

    @Test
    void commandOfChooseChangesItsAnswer() throws Exception {
        String question = "choose --workload judge-12 --strategy hash-memo,fork-join --max-memory 1g";
        Path heapless =
                StoredRun.copy(Fixtures.RUN_V1, folder.resolve("heapless"), info -> info.put("formatVersion", 2));
        Cli before = Cli.run(question, heapless);
        run(before.out());

        assertThat(before.text()).contains("cannot say what fits");
        assertThat(Cli.finish(folder, Cli.process(folder, "-Xmx256m", question).directory(folder.toFile()))
                        .ok())
                .contains("Use ");
    }

    /** The study takes five minutes, of which its first round is enough here. */
    @Test
    void commandOfAPageWithoutTheStudyGivesOne() throws Exception {
        Cli.run("report", Fixtures.RUN_V1, "--out", folder.resolve("page")).ok();
        run(
                Files.readString(folder.resolve("page/report.html"))
                        .replaceAll("(?m)^.*(java -jar [^<]*crossover[^<]*).*$|^.*java -jar.*$", "$1"),
                " --time 1s");

        assertThat(folder.resolve("stdout"))
                .content()
                .contains("Double Patience: where each wins", "Pebble Solitaire: where each wins");
    }
}
