package solitairebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.jmh.Datasets;

class LeaderboardTest {
    private final Random random = new Random(1);

    @TempDir
    Path folder;

    private Leaderboard rank(String by, String baseline, String... rows) {
        String csv = Fixtures.CSV_HEADER + ",Param: impl,Param: size\n" + String.join("\n", rows) + "\n";
        return Leaderboard.of(Datasets.read(Fixtures.write(folder, "r.csv", csv)), new Grouping(by, null, baseline));
    }

    @Test
    void intervalIsWelchsOnLogForkMeans() {
        // The logs are 0, 0.1, 0.2 and 1, 1.1, 1.2: a standard error of 0.0816 at 4 degrees, where t is 2.776.
        Ratio ratio = Ratio.of(timingOfLogs(1, 1.1, 1.2), timingOfLogs(0, 0.1, 0.2));
        assertThat(Math.log(ratio.low())).isCloseTo(1 - 0.2267, within(1e-4));
        assertThat(Math.log(ratio.high())).isCloseTo(1 + 0.2267, within(1e-4));
    }

    private static Timing timingOfLogs(double... logs) {
        return Fixtures.timing(Fixtures.result(
                "m", Arrays.stream(logs).mapToObj(log -> List.of(Math.exp(log))).toList()));
    }

    @Test
    void higherThroughputIsBetterAndUnitsAreConverted() {
        Leaderboard board =
                rank(null, null, "a.B.m,thrpt,1,20,500,1,ops/s,slow,", "a.B.m,thrpt,1,20,2,0.01,ops/ms,fast,");
        assertThat(board.entries())
                .extracting(Group.Entry::implementation, Group.Entry::rank)
                .containsExactly(tuple("fast", 1), tuple("slow", 2));
        assertThat(board.groups().get(0).entries().get(1).ratio().value()).isCloseTo(4, within(1e-9));
        assertThat(board.guess().orElseThrow()).contains("the parameter impl (inferred");
        assertThat(board.notes()).anyMatch(note -> note.contains("weaker"));
    }

    @Test
    void onlyLikeIsRankedWithLike() {
        Leaderboard board = rank(
                null,
                null,
                "a.B.m,avgt,1,9,1,0.1,us/op,x,10",
                "a.B.m,avgt,1,9,2,0.1,us/op,y,10",
                "a.B.m,avgt,1,9,1,0.1,us/op,x,20",
                "a.B.m,avgt,2,9,1,0.1,us/op,x,10",
                "a.B.m,ss,1,9,1,0.1,us/op,x,10");
        assertThat(board.groups()).extracting(group -> group.entries().size()).containsExactly(2, 1, 1, 1);
    }

    @Test
    void byAndBaselineOverrideTheDefaults() {
        String[] rows = {"a.B.m,avgt,1,9,1,0.1,us/op,x,10", "a.B.m,avgt,1,9,4,0.1,us/op,x,20"};
        assertThat(rank("size", "20", rows).entries())
                .extracting(Group.Entry::implementation, entry -> entry.ratio().value())
                .containsExactly(tuple("10", 0.25), tuple("20", 1.0));
        assertThatThrownBy(() -> rank("colour", null, rows)).hasMessageContaining("--by 'colour' is none of");
        assertThatThrownBy(() -> rank(null, "z", rows)).hasMessageContaining("--baseline 'z' is none of");
    }

    @Test
    void withoutAnErrorThereIsNoInterval() {
        Leaderboard board = rank(null, null, "a.B.m,ss,1,1,1,NaN,us/op,x,", "a.B.m,ss,1,1,9,NaN,us/op,y,");
        assertThat(board.entries())
                .extracting(Group.Entry::rank, entry -> entry.ratio().hasInterval())
                .containsExactly(tuple(1, false), tuple(2, false));
    }

    @Test
    void whatCannotBeToldApartTies() {
        List<Result> results = List.of(steady("a", 10), steady("b", 10.05), steady("c", 20));
        Leaderboard board = Leaderboard.of(Fixtures.dataset(results), Grouping.GUESSED);
        assertThat(board.entries()).extracting(Group.Entry::rank).containsExactly(1, 1, 3);
        assertThat(board.entries()).flatExtracting(Group.Entry::marks).isEmpty();
    }

    @Test
    void loneStrategyWhoseForksDifferFourfoldIsMarked() {
        Dataset run = Fixtures.run(List.of(Fixtures.cell("alone", cell -> cell.times(1, 4, 1))));
        assertThat(marks(run)).containsExactly("forks disagree", "wide interval");
    }

    private Result steady(String method, double time) {
        return Fixtures.result(method, Fixtures.forks(random, 5, time, 0.02));
    }

    static Stream<Arguments> suspects() {
        return Stream.of(
                arguments("noisy", List.of(List.of(10.0, 16.0, 7.0, 15.0, 8.0, 12.0))),
                arguments(
                        "unfinished warm-up",
                        List.of(List.of(12.0, 11.5, 10.1, 10.0), List.of(12.1, 11.4, 10.0, 10.1))),
                arguments(
                        "forks disagree",
                        List.of(List.of(10.0, 10.1, 10.0), List.of(11.5, 11.4, 11.5), List.of(10.1, 10.0, 10.1))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("suspects")
    void suspectResultGetsItsWarning(String warning, List<List<Double>> forks) {
        assertThat(marks(Fixtures.dataset(List.of(Fixtures.result("m", forks)))))
                .containsExactly(warning);
    }

    @Test
    void rowThatCannotBePlacedNamesItsRival() {
        Dataset run = Fixtures.run(List.of(
                Fixtures.cell("map", cell -> cell.times(1, 1, 1, 1)),
                Fixtures.cell("array", cell -> cell.times(0.95, 1.2, 1.1, 1))));
        assertThat(Leaderboard.of(run, Grouping.GUESSED).groups().get(0).entries())
                .flatExtracting(Group.Entry::marks)
                .map(Mark::toString)
                .containsExactly("too noisy to place (against map)");
    }

    private static List<String> marks(Dataset dataset) {
        return Leaderboard.of(dataset, Grouping.GUESSED).groups().stream()
                .flatMap(group -> group.entries().stream())
                .flatMap(entry -> entry.marks().stream())
                .map(mark -> mark.kind().words())
                .toList();
    }
}
