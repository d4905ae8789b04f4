package solitairebench.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;
import solitairebench.Shared;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.Driver;
import solitairebench.suite.Suites;

/** Classes that once got a wrong file, a needless refusal or bad advice. */
@Tag("slow")
class FaultsTest {
    @TempDir
    Path folder;

    /** Studies a copy of a folder, with a lifetime declared if one is given. Its {@code Use} and its library are compiled along. */
    private Suites study(String name, String lives) throws IOException {
        Path files = Shared.file("recurrences/faults/" + name);
        List<Path> sources = new ArrayList<>();
        for (File file : files.toFile().listFiles((parent, child) -> child.endsWith(".java"))) {
            String text = Files.readString(file.toPath());
            sources.add(Fixtures.write(
                    folder,
                    file.getName(),
                    lives == null
                            ? text
                            : text.replace(
                                    "@Memo", "@Memo(lives = solitairebench.recurrence.Lifetime." + lives + ")")));
        }
        return Recurrences.study(folder, sources, List.of(), files.resolve("lib"));
    }

    private static String outputOf(Suites suites, Layout layout) throws ReflectiveOperationException {
        if (!Files.exists(suites.folders().classes("plain").resolve("Use.class"))) {
            return String.valueOf(Recurrences.outcome(Recurrences.load(suites, layout.id(), "Mine"), null, "probe"));
        }
        PrintStream real = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Recurrences.load(suites, layout.id(), "Use")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(real);
        }
        return printed.toString(UTF_8).strip();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            stale-helper-array    |       | 2 | [9, 104, 1005]
            stale-lambda-capture  |       | 2 | [60, 41, 60, 20]
            stale-view            |       | 2 | [12, 3, 2]
            toarray-between       |       | 2 | 15
            ranges-side-effect    |       | 6 | 8
            and-or-parens         |       | 7 | 1 0
            no-spaces-parens      |       | 7 | 6
            hoisted-clone         |       | 7 | 59
            synchronized-map      |       | 6 | 3596
            access-order          |       | 6 | size 3000, iterates 3000
            refused-logger        |       | 2 | -1023901789 86
            refused-result-object |       | 2 | -1750691958 39
            refused-answers-field | BLOCK | 2 | 1705378676 320
            """)
    void everyFileThatIsWrittenGivesTheRightResult(String name, String lives, int layouts, String result)
            throws IOException {
        Suites suites = study(name, lives);

        // Some of the probes recurse more deeply than the usual stack allows.
        assertThat(Recurrences.written(suites).keySet()).hasSize(layouts).allSatisfy(layout -> {
            var run = new FutureTask<>(() -> outputOf(suites, layout));
            new Thread(null, run, "probe", Driver.STACK_BYTES).start();
            assertThat(run.get()).as(layout.id()).isEqualTo(result);
        });
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            stale-helper-array-ranges |        | Houses.java:13: between calls that share a memo, this line changes a
            stale-on-studied-input    | BLOCK  | Houses.java:14: best(0) is
            bytebuffer-get            |        | Mine.java:17: the search calls ByteBuffer.get
            interrupt-swallowed       |        | Knapsack.java:14: the search calls Thread.interrupted
            refused-answers-field     |        | S.java:10: between calls that share a memo, this line changes the field answers
            class-path-getter         |        | Ferry.java:9: between calls that share a memo, this line calls Timetable.stops
            ranges-in-outer-class     |        | Ferry.java:7: Ranges must stand in Trip
            static-cache-plugin       | OBJECT | climb is static
            """)
    void classIsRefusedAtTheLineThatIsAtFault(String name, String lives, String message) {
        Shared.file("recurrences/faults");
        assertThatThrownBy(() -> study(name, lives)).hasMessageContaining(message);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            switch-in-base-case            |        | fork-join    | right
            toarray-scratch                |        | rolling      | right
            toarray-scratch                |        | fork-join    | line 27 changes the field pair
            defaulted-before-ranges        |        | bottom-up    | right
            class-path-getter              | BLOCK  | packed-array | right
            image-input                    |        | rolling      | right
            fallback-hash                  |        | packed-array | distance in line 13 is not private
            outside-call-blames-wrong-line |        | bottom-up    | fare in line 15 is not private
            long-lived-memo-lost           | OBJECT | hash-memo    | right
            long-lived-memo-lost           | OBJECT | rolling      | the memo lives as long as the object
            """)
    void layoutRunsOrSaysWhyNot(String name, String lives, String layout, String outcome) throws IOException {
        assertThat(Recurrences.outcomes(study(name, lives).all().get(0), 2).get(layout))
                .startsWith(outcome);
    }
}
