package solitairebench.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.compiling.Javac;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.Driver;
import solitairebench.recurrence.Recurrence;
import solitairebench.suite.Suites;
import solitairebench.text.SourceFile;

/** The layouts that are written for what people write. */
class LayoutsTest {
    private static final String FAR = "rolling: a call can reach back any distance";
    private static final String NO_THREADS = "fork-join: nothing can run in parallel";

    @TempDir
    Path folder;

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "Knapsack, steps-of-50, tiles on a diagonal",
        "EditDistance, few-typos, tiles on a diagonal",
        "Tour, few-roads, high bits"
    })
    void exampleHasRightLayouts(String name, String workload, String split) {
        Suites suites = Recurrences.study(
                folder, List.of(Path.of("src", "examples", "java", name + ".java")), List.of(workload));

        assertThat(Recurrences.outcomes(suites.all().get(0), 1))
                .hasSize(Layout.values().length)
                .allSatisfy((id, outcome) -> assertThat(outcome)
                        .startsWith(
                                (name + id).equals("Tourrolling") ? "a call can reach back any distance" : "right"));
        assertThat(Recurrences.written(suites).values())
                .extracting(SourceFile::name)
                .containsOnly(name + ".java");
        assertThat(Recurrences.written(suites).get(Layout.FORK_JOIN).text()).contains(split);
    }

    static Stream<Arguments> recurrences() {
        return Stream.of(
                arguments(
                        "a long parameter, and answers above 2^53",
                        "n + 61",
                        "f(n + 60)",
                        "@Memo long f(long k) { return k < 2 ? k : f(k - 1) + f(k - 2); }",
                        NO_THREADS),
                arguments(
                        "BigInteger, with a base case outside the sizes",
                        "n + 1, 200",
                        "ways(n, 199)",
                        "@Memo protected BigInteger ways(int coin, int left) { return left < 0 || coin == 0 ? BigInteger.valueOf(left == 0 ? 1 : 0) : ways(coin - 1, left).add(ways(coin, left - coin)); }",
                        "fork-join: line 14 calls valueOf, and threads may share only"),
                arguments(
                        "booleans, with both loops descending",
                        "n + 1, 3 * n",
                        "can(0, 0) ? 1 : 0",
                        "@Memo public boolean can(int i, long sum) { return sum >= 3 * n || i == n ? sum == 2 * n : can(i + 1, sum) ^ can(i + 1, sum + i % 7); }",
                        ""),
                arguments(
                        "the usual marks as results",
                        "n + 40, 4",
                        "f(n + 39, 0) + f(n + 39, 1) + f(n + 39, 2) + f(n + 39, 3)",
                        "@Memo int f(int i, int kind) { return i < 2 ? new int[] {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}[kind] : f(i - 1, kind) & f(i - 2, kind); }",
                        NO_THREADS),
                arguments(
                        "NaN and infinity",
                        "n + 40, 2",
                        "f(n + 39, n % 2)",
                        "@Memo double f(int i, int kind) { return i < 2 ? (kind == 0 ? Double.NaN : Double.NEGATIVE_INFINITY) : f(i - 1, kind) + f(i - 2, kind); }",
                        NO_THREADS),
                arguments(
                        "null and a generic type",
                        "n + 40",
                        "f(n + 39) == null ? f(1).size() : -1",
                        "@Memo List<Integer> f(int i) { return i < 2 ? List.of(i) : f(i - 1) == f(i - 2) ? null : null; }",
                        "fork-join: line 14 calls of"),
                arguments(
                        "an array, and the names that written files use",
                        "n, n, 3",
                        "fill(n - 1, 0, 2)[0]",
                        "@Memo long[] fill(int index, int row, int table) { return new long[] {index == 0 || row == n - 1 ? table : fill(index - 1, row, table)[0] + fill(index, row + 1, Math.max(0, table - 1))[0]}; } void wipe() {}",
                        ""),
                arguments(
                        "nine parameters",
                        "3, 3, 3, 3, 3, 3, 3, 3, 3",
                        "f(2, 2, 2, 2, 2, 2, 2, 2, 2)",
                        "@Memo long f(int first, int second, int third, long fourth, int fifth, int sixth, int seventh, int eighth, int ninth) { return (first | second | third | fourth | fifth | sixth | seventh | eighth | ninth) < 0 ? n : f(first - 1, second, third - 1, fourth, fifth, sixth - 1, seventh, eighth, ninth) + f(first, second - 1, third, fourth - 1, fifth - 1, sixth, seventh - 1, eighth - 1, ninth) + f(first, second, third, fourth, fifth, sixth, seventh, eighth, ninth - 1); }",
                        ""),
                arguments(
                        "a result as an argument, which on an empty table would call itself",
                        "n + 40, 2",
                        "q(n + 39, 1)",
                        "@Memo int q(int k, int side) { return k < 3 ? 1 : q(k - q(k - 1, side), side) + q(k - q(k - 2, side), side); }",
                        NO_THREADS + "; " + FAR),
                arguments(
                        "a mask alone",
                        "1 << 10",
                        "f(1023)",
                        "@Memo long f(int mask) { long sum = n; for (int rest = mask; rest != 0; rest &= rest - 1) sum += f(mask ^ Integer.lowestOneBit(rest)); return sum; }",
                        FAR),
                arguments(
                        "the second parameter as the outer loop",
                        "9, n + 1",
                        "f(4, n)",
                        "@Memo long f(int at, int steps) { return at < 0 || at > 8 ? 0 : steps == 0 ? 1 : f(at - 1, steps - 1) + f(at + 1, steps - 1); }",
                        ""),
                arguments(
                        "more positions than a long can number",
                        "Long.MAX_VALUE, n + 1",
                        "f(1L << 60, n)",
                        "@Memo long f(long k, int left) { return left == 0 ? k % 1000 : f(k / 2, left - 1) + f(k / 3, left - 1); }",
                        "bottom-up: its table; fork-join: its table; nested-array: its table; packed-array: its table; rolling: its table"),
                arguments(
                        "calls that go up and down",
                        "10_000",
                        "f(n)",
                        "@Memo int f(int k) { return k == 1 ? 0 : 1 + f(k % 2 == 0 ? k / 2 : 3 * k + 1); }",
                        "bottom-up: no order of loops fits; fork-join: no order of loops fits; rolling: no order"),
                arguments(
                        "a throw where the search never comes",
                        "2 * n + 1, 2",
                        "f(2 * n, 1)",
                        "@Memo int f(int k, int side) { return k == 0 ? 0 : 7 / (1 - k % 2) + f(k - 2, side); }",
                        "bottom-up: it throws ArithmeticException at f(1) in line 14; if no search reaches it; fork-join: nothing; rolling: it throws"),
                arguments(
                        "a field that answer sets",
                        "n + 1, 2",
                        "f(late = n, 0)",
                        "int late; @Memo int f(int k, int side) { return k == 0 ? late : f(k - 1, side); }",
                        NO_THREADS),
                arguments(
                        "positions that throw before the first that is reached",
                        "n + 1, n + 1",
                        "f(0, n)",
                        "@Memo int f(int i, int j) { return i == j ? 1 : \"x\".repeat(j - i).length() + f(i + 1, j) / 2 + f(i, j - 1) / 2; }",
                        "bottom-up: it throws IllegalArgumentException; fork-join: it throws; rolling: it throws"),
                arguments(
                        "a generic method, a method reference and a lambda that a helper runs",
                        "n + 1, 1",
                        "f(n, List.of(\"a\")).size()",
                        "@Memo <T> List<T> f(int k, List<T> one) { return k < 2 ? one : twice(() -> f(k - 1, one)); } <T> T twice(java.util.function.Supplier<T> step) { step.get(); return step.get(); }",
                        "fork-join: line 14 calls get"),
                arguments(
                        "a key of objects, with a null among them",
                        "1, 1",
                        "f(null, n * 2.0)",
                        "@Memo float f(String last, double left) { return left < 1 ? 1 : f(last == null ? \"a\" : null, left - 1) + f(last, left - 2); }",
                        "bottom-up: the key holds last; fork-join: the key; nested-array: the key; packed-array: the key; rolling: the key"),
                arguments(
                        "a key of one double",
                        "1",
                        "f(n * 2.0)",
                        "@Memo long f(double left) { return left < 1 ? 1 : f(left - 1) + f(left - 2); }",
                        "bottom-up: the key holds left; fork-join: the key; nested-array: the key; packed-array: the key; rolling: the key"),
                arguments(
                        "a caller that reads an earlier row",
                        "n + 1, 3",
                        "both()",
                        "long both() { Ranges.of(0, n).and(0, 2); return f(n, 2) + f(n / 2, 1); } @Memo long f(int k, int side) { return k == 0 ? side : f(k - 1, side) + f(k - 1, 2 - side); }",
                        "rolling: the caller asks for f("),
                arguments(
                        "a cycle where the search never comes",
                        "21, 200",
                        "f(20, 199)",
                        "@Memo long f(int k, int side) { for (; k == 20 && side == 3; ) return f(k, 3); return k == 0 ? side + n : f(k - 1, side / 2); }",
                        "bottom-up: f(20, 3) calls f(20, 3) in line 14; fork-join: f(20, 3) calls; rolling: f(20, 3) calls"),
                arguments(
                        "an iterator and a matcher of its own",
                        "n + 1",
                        "f(n)",
                        "Set<String> words = Set.of(\"ab\"); java.util.regex.Pattern a = java.util.regex.Pattern.compile(\"a\"); @Memo int f(int k) { return k == 0 ? a.matcher(words.iterator().next()).replaceAll(\"\").length() : f(k - 1); }",
                        "fork-join: line 14 calls replaceAll"),
                arguments(
                        "an assertion",
                        "n + 1",
                        "f(n)",
                        "@Memo int f(int k) { assert k >= 0; return k == 0 ? 0 : f(k - 1); }",
                        NO_THREADS),
                arguments(
                        "a catch",
                        "n + 1",
                        "f(n)",
                        "@Memo int f(int k) { try { return k == 0 ? 0 : f(k - 1); } catch (RuntimeException e) { return -1; } }",
                        "bottom-up: line 14 has a try; fork-join: line 14; nested-array: line 14; packed-array: line 14; rolling: line 14"),
                arguments(
                        "a lock",
                        "n + 1, n + 1",
                        "f(n, n)",
                        "@Memo synchronized int f(int a, int b) { return a * b == 0 ? 1 : f(a - 1, b) + f(a, b - 1); }",
                        "fork-join: line 14 takes a lock"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recurrences")
    @Tag("slow")
    void everyLayoutIsRightOrSaysWhyItDeclines(
            String name, String sizes, String answer, String members, String declines) {
        Suites suites = Recurrences.study(folder, Recurrences.source(sizes, answer, members));
        List<String> refusals = Recurrences.outcomes(suites.all().get(0), 4).entrySet().stream()
                .filter(outcome -> !outcome.getValue().equals("right"))
                .map(outcome -> outcome.getKey() + ": " + outcome.getValue())
                .toList();

        assertThat(refusals)
                .zipSatisfy(
                        declines.isEmpty() ? List.<String>of() : List.of(declines.split("; (?=[a-z-]+:)")),
                        (refusal, start) -> assertThat(refusal).startsWith(start));
        assertThat(Recurrences.written(suites).values()).allSatisfy(file -> {
            assertThat(file.text().lines()).allMatch(line -> line.equals(line.stripTrailing()));
            assertThat(file.text()).doesNotContain("$", "@Memo", "solitairebench.layouts");
        });
    }

    /** Returns how many inputs a written file answers. On each of those it must give the plain class's answer. */
    private static long answered(Suites suites, Layout layout, IntStream inputs) {
        return inputs.filter(input -> {
                    Number answer;
                    try {
                        answer = Recurrences.answer(suites, layout.id(), input);
                    } catch (IllegalStateException thrown) {
                        assertThat(thrown).hasMessageEndingWith("leaves the ranges or comes before its turn");
                        return false;
                    }
                    assertThat(answer)
                            .as("%s on %d", layout, input)
                            .isEqualTo(Recurrences.answer(suites, "plain", input));
                    return true;
                })
                .count();
    }

    /** The order of the calls hangs on the input, and the workload shows only the one that tiles suit. */
    @Test
    void tableIsRightOrThrowsOnInputsThatBreakItsOrder() {
        Suites suites = Recurrences.study(folder, Recurrences.source("9, 11", "f(4, 5) + f(8, 10) + f(0, 0)", """
                @Memo long f(int a, int b) {
                    if (a < 0 || a > 8 || b < 0 || b > 10) return a * 31 + b;
                    if (n < 100) return f(a - 1, b) * 3 + f(a, b - 1);
                    int x = n / 2 % 2 * 2 - 1, y = n / 4 % 2 * 2 - 1;
                    if (n % 2 == 1) return f(a, b + y) * 3 + f(a + x * (n / 8 % 3), b + y);
                    return f(a + x, b + y * (n / 8 % 3)) * 5 + f(a + x, b - y);
                }"""));

        assertThat(Recurrences.written(suites))
                .hasSize(Layout.values().length)
                .allSatisfy((layout, file) -> assertThat(answered(suites, layout, IntStream.range(96, 126)))
                        .isBetween(layout.fillsTable() ? 5L : 30L, layout.fillsTable() ? 29L : 30L));
    }

    @Test
    void baseCaseIsRightWhereverItLies() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "n + 1, n + 1",
                        "f(n, n) + f(-7, n + 50)",
                        "@Memo long f(int a, int b) { return a <= 0 || b < 0 ? a * 31L + b : f(a - 1, b) + f(a - 1, b - 3); }"));

        assertThat(Layout.values())
                .allSatisfy(layout -> assertThat(answered(suites, layout, IntStream.range(-3, 5)))
                        .isEqualTo(8));
    }

    /** The table is large enough to be shared, and each order of loops has strips that run another way. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"- | - | tiles", "+ | + | tiles", "- | + | tiles", "+ | - 1) + f(a + 1, b + | Every call changes"})
    @Tag("slow")
    void threadsShareALargeTable(String outer, String inner, String split) {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "n + 1, 9 * n",
                        "f(0, 0) + f(n, 9 * n - 1) + f(n / 2, n)",
                        "@Memo int f(int a, int b) { return a < 0 || a > n || b < 0 || b >= 9 * n ? a ^ b : 3 * f(a %s 1, b) + f(a %s 1, b %s 1) + f(a %s 1, b); }"
                                .formatted(outer, outer, inner, outer)));
        Function<String, Number> large = version -> Recurrences.answer(suites, version, 150);

        assertThat(Recurrences.written(suites).get(Layout.FORK_JOIN).text()).contains(split);
        assertThat(large.apply("fork-join")).isEqualTo(large.apply("packed-array"));
    }

    @Test
    @Tag("slow")
    void filesCompileForJava8WithoutAWarning() throws IOException {
        String marked = """
                import solitairebench.recurrence.*;
                public class Paths {
                    class Inner {
                        long count(String name, int n) { Ranges.of(1, n).and(0, n).and('a', 'c'); return f(name, n, n, 'b', true); }
                        @Memo private long f(String name, int i, int j, char c, boolean odd) {
                            return i <= 1 || j == 0 ? name.length() + c : f(name, i - 1, j, odd ? 'a' : c, !odd) + f(name, i - 1, j - 1, c, odd);
                        }
                    }
                }""";
        Path inputs = Fixtures.write(
                folder,
                "Mine.java",
                Recurrences.source("", "new Paths().new Inner().count(\"x\", n)", "")
                        .replace("package demo;", ""));
        Suites suites =
                Recurrences.study(folder, List.of(Fixtures.write(folder, "Paths.java", marked), inputs), List.of());

        assertThat(Recurrences.outcomes(suites.all().get(0), 2).values()).containsOnly("right");
        for (SourceFile file : Recurrences.written(suites).values()) {
            Path copy = Fixtures.write(Files.createTempDirectory(folder, "old"), file.name(), file.text());
            assertThat(ToolProvider.getSystemJavaCompiler()
                            .run(
                                    null,
                                    null,
                                    null,
                                    "--release",
                                    "8",
                                    "-Xlint:all,-options,-path",
                                    "-Werror",
                                    "-proc:none",
                                    copy.toString()))
                    .as(file.text())
                    .isZero();
        }
    }

    @Test
    @Tag("slow")
    void loopsThatNeverEndOnAPositionDeclineWithIt() throws Exception {
        Path file = Fixtures.write(
                folder,
                "Mine.java",
                Recurrences.source(
                        "2 * n + 1",
                        "f(2 * n)",
                        "@Memo int f(int k) { while (k % 2 == 1) {} return k == 0 ? 0 : f(k - 2); }"));
        Process verify = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "solitairebench.cli.Main",
                        "verify",
                        "--recurrence",
                        file.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(verify.getInputStream().readAllBytes(), UTF_8))
                .contains("bottom-up: its loops pass the limit of 5 s at f(1) in line 14");
        assertThat(verify.waitFor()).isZero();
    }

    /** The two arrays have one hash. */
    @Test
    @Tag("slow")
    void inputsWithOneHashKeepTheirOwnAnswers() {
        String source = Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }")
                .replaceAll("\\bInteger\\b", "int[]")
                .replace("n = input;", "n = input[1];")
                .replace("20 + random.nextInt(9)", "random.nextBoolean() ? new int[] {2, 115} : new int[] {5, 22}");

        assertThat(Recurrences.outcomes(Recurrences.study(folder, source).all().get(0), 8))
                .containsEntry("boxed-map", "right");
    }

    /** On the workload, calls only clear bits. The table is large enough to be shared. */
    @Test
    @Tag("slow")
    void threadsAreRightOrThrowOnMasksThatGainBits() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "1 << 15, 3",
                        "f(32767, 2) + f(5, 2)",
                        "@Memo long f(int mask, int left) { return n >= 100 ? (left == 0 ? mask : 3 * f(mask ^ n, left - 1)) : mask == 0 ? n : mask % 7 + f(mask & (mask - 1), (left + 1) % 3); }"));

        assertThat(Recurrences.written(suites).get(Layout.FORK_JOIN).text()).contains("high bits");
        assertThat(answered(suites, Layout.FORK_JOIN, IntStream.range(95, 105))).isEqualTo(5);
    }

    @Test
    @Tag("slow")
    void rollingSolvesALargeEditDistanceInASmallHeap() throws Exception {
        Suites suites = Recurrences.study(
                folder, List.of(Path.of("src/examples/java/EditDistance.java")), List.of("few-typos"));
        Path main = Fixtures.write(folder, "Large.java", """
                public class Large {
                    public static void main(String[] args) {
                        var distance = new EditDistance();
                        int[] from = java.util.stream.IntStream.range(0, 30_000).toArray();
                        distance.load(new EditDistance.Texts(from, java.util.stream.IntStream.range(7, 30_007).toArray()));
                        System.out.print(distance.answer());
                    }
                }""");
        Javac.FOR_THIS_JVM.compile(
                List.of(SourceFile.read(main)),
                suites.folders().classes("rolling"),
                List.of(suites.folders().classes("rolling")),
                "");
        Process large = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-cp",
                        suites.folders().classes("rolling")
                                + File.pathSeparator
                                + System.getProperty("java.class.path"),
                        "Large")
                .start();

        assertThat(large.getInputStream()).hasContent("14");
    }

    @Test
    @Tag("slow")
    void markedClassMayUseAnotherOfTheUsersFiles() {
        String source = Recurrences.source(
                "n + 1", "f(n)", "@Memo long f(int i) { return i < 2 ? i : f(i - 1) + f(i - 2) + Cost.of(i); }");
        Path cost = Fixtures.write(
                folder, "Cost.java", "package demo; class Cost { static long of(int i) { return i % 7; } }");

        Suites suites =
                Recurrences.study(folder, List.of(Fixtures.write(folder, "Mine.java", source), cost), List.of());

        assertThat(Recurrences.outcomes(suites.all().get(0), 3))
                .containsEntry("packed-array", "right")
                .containsEntry("rolling", "right");
    }

    @Test
    @Tag("slow")
    void rowIsCutWhereEachKindOfTestChanges() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "3, 30",
                        "java.util.stream.IntStream.range(0, 30).mapToLong(x -> (x + 1) * f(2, x)).sum()",
                        """
                @Memo long f(int k, int x) {
                    if (k == 0) return x;
                    int w = n;
                    if (x + w < 23) return 1;
                    if (w - 40 >= x || x == w - 19) return 2;
                    return x - w > 4 || !(x <= 27) ? 3 : f(k - 1, x) + f(k - 1, x + 0);
                }"""));
        Recurrence<Object> plain = Driver.instantiate(Recurrences.load(suites, "plain", "demo.Mine"));
        Recurrence<Object> copy = Driver.instantiate(Recurrences.load(suites, "rolling", "demo.Mine"));

        assertThat(Recurrences.written(suites).get(Layout.ROLLING).text()).contains("previous[x] + previous[x];");
        IntStream.range(0, 80)
                .flatMap(w -> IntStream.of(w, -w, Integer.MAX_VALUE - w, Integer.MIN_VALUE + w))
                .forEach(input -> assertThat(Driver.answerOf(copy, input))
                        .as("on %d", input)
                        .isEqualTo(Driver.answerOf(plain, input)));
    }

    @Test
    @Tag("slow")
    void rowEndsBeforeASumWrapsRound() {
        Suites suites = Recurrences.study(
                folder,
                Recurrences.source(
                        "2, 30",
                        "f(1, 29) + f(1, 3)",
                        "@Memo long f(int k, int x) { return k == 0 ? x : x + n < 23 ? 1 : f(k - 1, x) + f(k - 1, x + 0); }"));

        assertThat(Driver.answerOf(
                        Driver.instantiate(Recurrences.load(suites, "bottom-up", "demo.Mine")), Integer.MAX_VALUE - 9))
                .isEqualTo(7L);
    }
}
