package solitairebench.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.Shared;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.Driver;
import solitairebench.recurrence.Recurrence;
import solitairebench.suite.Suites;
import solitairebench.text.SourceFile;

/** Searches as people write them, and the inputs that trip a memo. */
@Tag("slow")
class PeoplesFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            wildcard     | Wildcard    | 1                    |
            rank-sum     | RankSum     | 1.2689939924917152E25 |
            target-sum   | TargetSum   | 2293246382           | bottom-up rolling fork-join
            trader       | Trader      | 4599                 |
            matrix-chain | MatrixChain | -575979031           | rolling
            springs      | Springs     | 980728099            | all but the maps
            join-order   | JoinOrder   | 568190.4647622718    | all but the maps
            packrat      | Packrat     | 1561532816           | all but the maps
            """)
    void classIsTakenAsItStands(String name, String marked, String answer, String declining) {
        Path files = Shared.file("recurrences/classes/" + name);
        Suites suites = Recurrences.study(
                folder,
                List.of(files.resolve(marked + ".java"), files.resolve("Inputs.java")),
                List.of(),
                files.resolve("project"));

        assertThat(Recurrences.outcomes(suites.all().get(0), 1))
                .allSatisfy((id, outcome) -> assertThat(outcome.equals("right"))
                        .as(id + ": " + outcome)
                        .isEqualTo(declining == null
                                || (declining.equals("all but the maps")
                                        ? id.matches("boxed-map|hash-memo")
                                        : !declining.contains(id))));
        Map<Layout, SourceFile> running = new EnumMap<>(Recurrences.written(suites));
        running.keySet().removeIf(layout -> declining != null && declining.contains(layout.id()));
        assertThat(running).allSatisfy((layout, file) -> {
            Recurrence<Object> inputs = Driver.instantiate(Recurrences.load(suites, layout.id(), "Inputs"));
            assertThat(Driver.answerOf(
                            inputs,
                            inputs.workloads().values().iterator().next().apply(new Random(1))))
                    .hasToString(answer);
            assertThat(file.text()).doesNotContain("solitairebench");
        });
    }

    private Suites trap(String name) {
        return Recurrences.study(folder, List.of(Shared.file("recurrences/traps/" + name + ".java")), List.of());
    }

    /** A trap's input is its record {@code In}, or else the one value. */
    private static Object input(Class<?> trap, Object... parts) {
        try {
            return parts.length == 1
                    ? parts[0]
                    : trap.getClassLoader()
                            .loadClass(trap.getName() + "$In")
                            .getConstructors()[0]
                            .newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Stream<Arguments> traps() {
        int[] large = new Random(1).ints(12, 1000, 20_000).toArray();
        return Stream.of(
                arguments("Detour", new Object[] {4, new int[] {5, 3, 12}}),
                arguments("Fare", new Object[] {new int[] {1, 2, 3, 4}, 100}),
                arguments("Cargo", new Object[] {large, large, large, 50_000, 50_000}),
                arguments("Border", new Object[] {"ab"}),
                arguments("Coins", new Object[] {new int[] {0, 5}, 10}),
                arguments("Coins", new Object[] {new int[] {5}, -5}),
                arguments("Groups", new Object[] {new int[] {20, 20, 40}}),
                arguments("It", new Object[] {new int[] {20, 20, 40}}),
                arguments("Loop", new Object[] {new int[] {100, 150, 120}}));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("traps")
    void writtenFileGivesWhatThePlainOneDoesAfterAnotherInput(String name, Object[] parts) {
        Suites suites = trap(name);
        Class<?> plain = Recurrences.load(suites, "plain", name);
        Number expected = Driver.answerOf(Driver.instantiate(plain), input(plain, parts));

        assertThat(Recurrences.written(suites)).containsKey(Layout.BOTTOM_UP).allSatisfy((layout, file) -> {
            Class<?> type = Recurrences.load(suites, layout.id(), name);
            Recurrence<Object> written = Driver.instantiate(type);
            ThrowingCallable afterAnother = () -> {
                Driver.answerOf(
                        written, written.workloads().values().iterator().next().apply(new Random(1)));
                assertThat(Driver.answerOf(written, input(type, parts))).isEqualTo(expected);
            };
            if (name.equals("Cargo") ? !layout.isMap() : name.equals("Loop") && layout.fillsTable()) {
                assertThatThrownBy(afterAnother)
                        .isInstanceOfAny(
                                OutOfMemoryError.class, IllegalArgumentException.class, IllegalStateException.class);
            } else {
                assertThatCode(afterAnother).doesNotThrowAnyException();
            }
        });
    }

    @Test
    void tablesOfTheTargetSumRunOnceItHasTheBaseCaseThatTheyAskFor() throws IOException {
        Path files = Shared.file("recurrences/classes/target-sum");
        String source = Files.readString(files.resolve("TargetSum.java"))
                .replace("numbers, target)", "numbers, target, total)")
                .replace(
                        "int[] numbers, int target) {\n        if",
                        "int[] numbers, int target, int total) {\n if (sum < -total || sum > total) return 0;\n if");
        Suites suites = Recurrences.study(
                folder,
                List.of(Fixtures.write(folder, "TargetSum.java", source), files.resolve("Inputs.java")),
                List.of());

        assertThat(Recurrences.outcomes(suites.all().get(0), 1).values()).containsOnly("right");
    }

    @Test
    void markedMethodSeesTheInputThatWasLoadedLast() {
        Suites suites = trap("Cargo");
        Function<String, Object> best = version -> {
            Recurrence<Object> cargo = Driver.instantiate(Recurrences.load(suites, version, "Cargo"));
            Function<Random, Object> van = cargo.workloads().get("van");
            if (!version.equals("plain")) {
                Driver.answerOf(cargo, van.apply(new Random(1)));
            }
            cargo.load(van.apply(new Random(2)));
            return Recurrences.outcome(cargo.getClass(), cargo, "best", 5, 25, 25);
        };

        assertThat(Layout.values())
                .extracting(layout -> best.apply(layout.id()))
                .containsOnly(best.apply("plain"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Grundy | fork-join | line 18 changes the field seen
            Border | rolling   | a call can reach back any distance
            """)
    void tableDeclinesWithTheLine(String name, String layout, String reason) {
        assertThat(Recurrences.outcomes(trap(name).all().get(0), 1).get(layout)).startsWith(reason);
    }

    @Test
    void changeToAStoredResultIsRefused() {
        Path stamps = Shared.file("recurrences/traps/Stamps.java");

        assertThatThrownBy(() -> Recurrences.study(folder, List.of(stamps), List.of()))
                .hasMessageContaining("Stamps.java:29: the search changes rest, a stored result");
    }
}
