package solitairebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.analysis.Grouping;
import solitairebench.bench.plan.JmhSettings;
import solitairebench.report.Report;
import solitairebench.report.document.Format;
import solitairebench.report.document.Style;
import solitairebench.results.CellInfo;
import solitairebench.results.Json;
import solitairebench.results.Side;
import solitairebench.suite.Suite;
import solitairebench.text.Output;

/** Each kind of command that a report suggests must work as it stands. */
class SuggestionsTest {
    private static final String PROGRAM = "java -jar target/solitaire-bench.jar ";

    private static CellInfo cell(String id, Side side, double... times) {
        return Fixtures.cell(id, cell -> {
            cell.workload = "judge-12";
            cell.times(times).side = side;
        });
    }

    static Stream<Arguments> runs() {
        CellInfo steady = cell("hash-memo", Side.NONE, 1, 1, 1, 1);
        CellInfo cold = Fixtures.cell("packed-array", cell -> {
            cell.workload = "judge-12";
            cell.forks = List.of(new CellInfo.Fork(1, 1, 3, false), new CellInfo.Fork(2, 1, 3, false));
        });
        return Stream.of(
                arguments("To settle it", List.of(steady, cell("packed-array", Side.NONE, 1.3, 1.08, 1.46, 1.19))),
                arguments(
                        "have no intervals",
                        List.of(cell("hash-memo", Side.NONE, 1), cell("packed-array", Side.NONE, 2))),
                arguments("differ widely", List.of(cell("packed-array", Side.NONE, 1, 4, 1))),
                arguments("was still warming up", List.of(steady, cold)),
                arguments(
                        "To get intervals",
                        List.of(cell("packed-array", Side.OLD, 1), cell("packed-array", Side.NEW, 1))),
                arguments(
                        "--time 1m",
                        List.of(
                                cell("packed-array", Side.OLD, 1, 1, 1, 1),
                                cell("packed-array", Side.NEW, 0.95, 1.05, 0.96, 1.04))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("runs")
    void suggestionPassesTheParser(String lead, List<CellInfo> cells) {
        assertThat(printed(cells).replaceAll("\\s+", " ")).contains(lead);
        assertAllParse(printed(cells));
    }

    @Test
    void oneCommandForAWorkloadHoldsEveryRivalThatItsDoubtsName() {
        String printed = printed(List.of(
                cell("hash-memo", Side.NONE, 1, 1, 1, 1),
                cell("packed-array", Side.NONE, 1.3, 1.08, 1.46, 1.19),
                Fixtures.cell("bottom-up", cell -> {
                    cell.workload = "judge-12";
                    cell.forks = IntStream.rangeClosed(1, 4)
                            .mapToObj(round -> new CellInfo.Fork(round, 1, 100, false))
                            .toList();
                }),
                cell("fork-join", Side.NONE, 5000, 5000, 5000, 5000)));

        assertThat(printed.replaceAll("\\s+", " "))
                .contains("hash-memo against packed-array; bottom-up was still warming up");
        assertThat(commandsIn(printed))
                .singleElement()
                .asString()
                .contains("--strategy hash-memo,packed-array,bottom-up -- -f", "-wi 15");
    }

    @Test
    void eachUncertainPickLeadsToTheDoubtsOfItsWorkload(@TempDir Path folder) throws IOException {
        Cli.run("report", Fixtures.RUN_V1, "--out", folder).ok();
        String page = Files.readString(folder.resolve("report.html"));

        assertThat(page).doesNotContain(", uncertain)");
        assertThat(Pattern.compile("href=\"#([^\"]+)\">uncertain<")
                        .matcher(page)
                        .results())
                .isNotEmpty()
                .allSatisfy(link -> assertThat(page).containsOnlyOnce("id=\"" + link.group(1) + "\""));
    }

    static String printed(List<CellInfo> cells) {
        var bytes = new ByteArrayOutputStream();
        var output = new Output(bytes, bytes);
        new Report(Fixtures.run(cells), Grouping.GUESSED, Glossaries.builtIn())
                .print(new Style(Format.TEXT, false), true, output);
        output.flush();
        return bytes.toString(UTF_8);
    }

    @Test
    void reportOfTwoRunsSuggestsNoFileNames(@TempDir Path folder) throws IOException {
        Path uneven = StoredRun.copy(Fixtures.RUN_V1, folder.resolve("mine"), info -> {});
        JsonNode scores = Json.MAPPER.readTree(uneven.resolve("jmh.json").toFile());
        ArrayNode fork = (ArrayNode) scores.at("/0/primaryMetric/rawData/0");
        for (int i = 0; i < fork.size(); i++) {
            fork.set(i, 4 * fork.get(i).asDouble());
        }
        Files.writeString(uneven.resolve("jmh.json"), Json.write(scores));
        assertAllParse(Cli.run("report", Fixtures.RUN_V1, uneven).ok());
    }

    @Test
    void runThatChooseSuggestsHasEveryStrategyInQuestion(@TempDir Path folder) throws IOException {
        Path heapless = StoredRun.copy(Fixtures.RUN_V1, folder, info -> info.put("formatVersion", 2));

        Cli run = Cli.run("choose --workload dense --strategy classic --max-memory 1g", heapless);

        assertThat(run.text()).contains("were not measured").doesNotContain("Nothing fits");
        assertThat(run.text().replaceAll(".* --strategy (\\S+) .*", "$1").split(",", -1))
                .containsExactlyInAnyOrderElementsOf(Suite.classic());
        assertAllParse(run.out());
    }

    @Test
    void chooseSuggestsTheRunThatItLacks() {
        assertAllParse(Cli.run("choose", Fixtures.RUN_V1, "--workload wide").err());
    }

    static List<String> commandsIn(String printed) {
        return printed.lines()
                .filter(line -> line.contains(PROGRAM))
                .map(line -> line.substring(line.indexOf(PROGRAM) + PROGRAM.length()))
                .toList();
    }

    static void assertAllParse(String printed) {
        assertThat(commandsIn(printed)).as(printed).isNotEmpty().allSatisfy(command -> {
            assertThat(command).as("what a shell takes as it is").matches("[\\w .,=/-]+");
            List<String> words = List.of(command.split(" ", -1));
            assertThat(Commands.parsed(words.toArray(String[]::new)).get(1).getCommandName())
                    .isEqualTo("bench");
            List<String> jmhOptions =
                    words.stream().dropWhile(word -> !word.equals("--")).skip(1).toList();
            assertThat(new JmhSettings(jmhOptions).forks().isPresent()).isEqualTo(jmhOptions.contains("-f"));
        });
    }
}
