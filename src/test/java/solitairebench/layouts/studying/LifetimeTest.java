package solitairebench.layouts.studying;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;
import solitairebench.compiling.Javac;
import solitairebench.layouts.Findings;
import solitairebench.layouts.RecurrencePuzzle;
import solitairebench.layouts.Recurrences;
import solitairebench.layouts.description.Layout;
import solitairebench.results.RunInfo;
import solitairebench.suite.SourceCompiler;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;

/** How long a result lives, and what the study says when a memo gains nothing. */
class LifetimeTest {
    private static final String FIBONACCI =
            "@Memo%s long f(int k) { return k < 2 ? toll : f(k - 1) + f(k - 2); } int toll = 1;";

    @TempDir
    Path folder;

    private Suites study(String answer, String lives, String members) {
        String source = Recurrences.source(
                "",
                answer,
                FIBONACCI.formatted(lives.isEmpty() ? "" : "(lives = Lifetime." + lives + ")") + "\n" + members);
        return Recurrences.study(folder, source.replaceFirst("public long\\[] sizes.*", ""));
    }

    @Test
    void brokenPromiseOfABlockIsRefusedAtTheCall() {
        assertThatThrownBy(() -> study(
                        "both()",
                        "BLOCK",
                        "long both() { Ranges.of(0, n); long one = f(n); toll = 2;\nreturn one + f(n); }"))
                .hasMessageMatching(
                        ".*Mine.java:16: f\\(\\d+\\) is \\d+, but the shared memo gives .* BLOCK does not hold");
    }

    @Test
    void memoInAFieldThatALaterInputSpoilsIsRefused() {
        assertThatThrownBy(() -> study("f(9 + (toll = n) * 0)", "OBJECT", ""))
                .hasMessageContaining("OBJECT does not hold");
    }

    @Test
    void objectThatOutlivesTheOperationIsRefused() {
        assertThatThrownBy(() -> study("ONE.f(n)", "OBJECT", "static final Mine ONE = new Mine();"))
                .hasMessageContaining("outlives answer()");
    }

    @Test
    void memoOfAnObjectIsAFieldAndOnlyTheMapsRun() {
        Suites suites = study("f(n) + f(n - 1) + early", "OBJECT", "final long early = f(5);");

        assertThat(Recurrences.written(suites)).containsOnlyKeys(Layout.BOXED_MAP, Layout.HASH_MEMO);
        assertThat(Recurrences.written(suites).get(Layout.BOXED_MAP).text())
                .contains("private final Map<Integer, Long> memo = new HashMap<>();", "f(k - 1) + f(k - 2)");
        assertThat(Recurrences.answer(suites, "hash-memo", 80)).isEqualTo(61_305_790_721_611_591L + 8);
        assertThat(suites.found().orElseThrow().withoutGain()).isEmpty();
    }

    @Test
    void callsThatRepeatEachOtherAreNoGainAndAnUncalledMethodIsNamed() {
        Findings found = study(
                        "all()",
                        "",
                        "long all() { long sum = 0; for (int i = 0; i < n; i++)\nsum += f(i); return sum; }\npublic long idle() { return f(3); }")
                .found()
                .orElseThrow();

        assertThat(found.withoutGain().get("some"))
                .contains("Each call of f in line 16 of Mine.java has a memo of its own", "Lifetime.OBJECT");
        assertThat(found.notes())
                .filteredOn(note -> note.startsWith(RunInfo.NOT_TIMED))
                .singleElement()
                .asString()
                .contains("idle in line 17");
    }

    @Test
    void searchThatReadsNoResultTwiceIsNoGain() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }"));

        assertThat(suites.found().orElseThrow().withoutGain().get("some")).startsWith("No result is ever read twice.");
    }

    @Test
    void everyLayoutEvaluatesTheArgumentsOfRanges() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "n + 1",
                        "all()",
                        "int[] room = {99}; long all() { int asked = 0; Ranges.of(asked++, room[n / 100]); return f(n) + asked; } @Memo long f(int k) { return k < 2 ? 1 : f(k - 1) + f(k - 2); }"));

        assertThat(Recurrences.written(suites).keySet()).hasSize(6).allSatisfy(layout -> {
            assertThat(Recurrences.answer(suites, layout.id(), 5)).isEqualTo(9L);
            assertThatThrownBy(() -> Recurrences.answer(suites, layout.id(), 100))
                    .isInstanceOf(ArrayIndexOutOfBoundsException.class);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static Map<Integer, Long> seen = new HashMap<>(); | seen.computeIfAbsent(n, key -> sum()) | it keeps results in the field seen
            long[] buffer = new long[1];                      | buffer[0] = sum()                     | ranked
            """)
    @Tag("slow")
    void rivalThatKeepsResultsIsNotRanked(String field, String answer, String outcome) {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "n + 9001",
                        "f(n + 9000)",
                        "@Memo long f(int k) { return k < 2 ? k : (f(k - 1) + f(k - 2)) % 97; }"));
        Path classes = folder.resolve("rival");
        SourceCompiler.compile(
                Fixtures.write(
                        folder,
                        "Rival.java",
                        "package demo; import java.util.*; public class Rival extends Mine { " + field
                                + " public Number answer() { return " + answer + "; } long sum() { return n; } }"),
                classes,
                suites,
                Javac.FOR_THIS_JVM);
        Suite<?> suite = suites.with(classes).get(0);
        var puzzle = (RecurrencePuzzle) suite.puzzle();

        assertThat(puzzle.adopt(Recurrences.load(suite, "demo.Rival"))
                        .declines(puzzle.sample("some").inputs().get(0).input())
                        .orElse("ranked"))
                .startsWith(outcome);
    }
}
