package solitairebench.layouts.writing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.layouts.Recurrences;
import solitairebench.layouts.description.Layout;
import solitairebench.suite.Suites;

/** The cell that has just been written goes last into a minimum or a maximum, where that cannot change the result. */
class RowBodyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Math.min(f(i - 1, j), Math.min(f(i, j - 1), 9.5))              | Math.min(Math.min(previous[j], 9.5), last)
            Math.max((Math.max(f(i, j - 1) + 1, -0.0)), f(i - 1, j))       | Math.max(Math.max(-0.0, previous[j]), last + 1)
            Math.min(f(i - 1, j), Math.max(f(i, j - 1), 9.5))              | Math.min(previous[j], Math.max(last, 9.5))
            Math.max(16_777_217, Math.max(f(i, j - 1), (float) f(i - 1, j))) | Math.max(16_777_217, Math.max(last, (float)
            """)
    @Tag("slow")
    void nestedExtremeGivesWhatThePlainClassDoes(String expression, String inTheLoop) {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "n + 1, n + 1",
                        "f(n, n)",
                        "@Memo double f(int i, int j) { return i == 0 || j == 0 ? i + j : " + expression + "; }"));
        Function<String, Number> answer = version -> Recurrences.answer(suites, version, 7);

        assertThat(answer.apply("rolling")).isEqualTo(answer.apply("plain"));
        assertThat(Recurrences.written(suites).get(Layout.ROLLING).text()).containsIgnoringWhitespaces(inTheLoop);
    }
}
