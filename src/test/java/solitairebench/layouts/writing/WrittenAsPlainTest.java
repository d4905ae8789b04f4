package solitairebench.layouts.writing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.layouts.Recurrences;
import solitairebench.layouts.description.Layout;
import solitairebench.suite.Suites;

/** Each written file does what the plain class does, on inputs unlike those that were studied, reused and from several threads. */
class WrittenAsPlainTest {
    private static final int QUICK = 3;
    private static final int[] STEPS = {
        0, 1, 1, 2, 2, 3, 5, -1, -2, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 3
    };
    private static final String INPUTS = """
            import java.util.*;
            import java.util.function.Function;
            public class Inputs implements solitairebench.recurrence.Recurrence<int[]> {
                int[] input;
                public Map<String, Function<Random, int[]>> workloads() {
                    return Map.of("tame", r -> new int[] {5 + r.nextInt(2), 5 + r.nextInt(3), 1, 1 + r.nextInt(2), 2 + r.nextInt(2), 0});
                }
                public void load(int[] input) { this.input = input; }
                public Number answer() { return new Search().solve(input); }
            }
            """;

    @TempDir
    Path folder;

    static IntStream someSeeds() {
        return IntStream.range(0, QUICK);
    }

    static IntStream moreSeeds() {
        return IntStream.range(QUICK, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("someSeeds")
    void onAFewSearches(int seed) {
        String source = new RandomSearch(seed).source();
        Suites suites = Recurrences.study(
                folder,
                List.of(Fixtures.write(folder, "Search.java", source), Fixtures.write(folder, "Inputs.java", INPUTS)),
                List.of());
        var random = new Random(seed);
        List<int[]> inputs = Stream.generate(() -> new int[] {
                    random.nextInt(7) - 1,
                    random.nextInt(10) - 2,
                    random.nextInt(4) + 1,
                    STEPS[random.nextInt(STEPS.length)],
                    STEPS[random.nextInt(STEPS.length)],
                    random.nextInt(6) == 0 ? 2 : 0
                })
                .limit(200)
                .toList();
        List<Object> expected = outcomes(Recurrences.load(suites, "plain", "Search"), inputs.stream());

        assertThat(suites.found().orElseThrow().refusals().values())
                .as(source)
                .noneMatch(reason -> reason.contains("compile"));
        assertThat(Recurrences.written(suites))
                .as(source)
                .containsKey(source.contains("@Memo private") ? Layout.BOTTOM_UP : Layout.BOXED_MAP)
                .allSatisfy((layout, file) -> {
                    Class<?> written = Recurrences.load(suites, layout.id(), "Search");
                    List<Object> actual = outcomes(written, inputs.stream());
                    assertThat(file.text()).doesNotContain("solitairebench", "catch");
                    assertThat(outcomes(written, inputs.parallelStream()))
                            .as(file.text())
                            .isEqualTo(actual);
                    assertThat(layout.fillsTable() ? withThrowsFilledIn(actual, expected) : actual)
                            .as(file.text())
                            .isEqualTo(expected);
                    assertThat(actual)
                            .as(file.text())
                            .filteredOn(Long.class::isInstance)
                            .hasSizeGreaterThan(inputs.size() / 10);
                });
    }

    /** A table may throw where the plain class answers, so long as it never gives another answer. */
    private static List<Object> withThrowsFilledIn(List<Object> actual, List<Object> expected) {
        return IntStream.range(0, actual.size())
                .mapToObj(i -> actual.get(i) instanceof Class ? expected.get(i) : actual.get(i))
                .toList();
    }

    @ParameterizedTest
    @Tag("slow")
    @MethodSource("moreSeeds")
    void onManySearches(int seed) {
        onAFewSearches(seed);
    }

    private static List<Object> outcomes(Class<?> type, Stream<int[]> inputs) {
        return inputs.map(input -> {
                    try {
                        return Recurrences.outcome(type, type.getConstructor().newInstance(), "solve", (Object) input);
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalStateException(e);
                    }
                })
                .toList();
    }
}
