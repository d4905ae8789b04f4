package solitairebench.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.recurrence.Recurrence;
import solitairebench.text.BadInputException;

/** The layouts that are written for what people write. */
class LayoutsTest {
    private static final String NO_THREADS = "fork-join: nothing can run in parallel";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "Knapsack, steps-of-50, one value of {@code count}",
        "EditDistance, few-typos, a diagonal of tiles",
        "Tour, few-roads, high bits"
    })
    void exampleHasSixRightLayouts(String name, String workload, String split) {
        Suites suites =
                Recurrences.study(folder, Path.of("src", "examples", "java", name + ".java"), List.of(workload));

        assertThat(Recurrences.outcomes(suites.all().get(0), 1).values())
                .hasSize(6)
                .containsOnly("right");
        assertThat(suites.sources().get("bottom-up").name()).isEqualTo(name + "BottomUp.java");
        assertThat(suites.sources().get("fork-join").text()).contains(split);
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
                        ""),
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
                        ""),
                arguments(
                        "NaN and infinity",
                        "n + 40, 2",
                        "f(n + 39, n % 2)",
                        "@Memo double f(int i, int kind) { return i < 2 ? (kind == 0 ? Double.NaN : Double.NEGATIVE_INFINITY) : f(i - 1, kind) + f(i - 2, kind); }",
                        ""),
                arguments(
                        "null and a generic type",
                        "n + 40",
                        "f(n + 39) == null ? f(1).size() : -1",
                        "@Memo List<Integer> f(int i) { return i < 2 ? List.of(i) : f(i - 1) == f(i - 2) ? null : null; }",
                        NO_THREADS),
                arguments(
                        "an array, and the templates' own names",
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
                        ""),
                arguments(
                        "a mask alone",
                        "1 << 10",
                        "f(1023)",
                        "@Memo long f(int mask) { long sum = n; for (int rest = mask; rest != 0; rest &= rest - 1) sum += f(mask ^ Integer.lowestOneBit(rest)); return sum; }",
                        ""),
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
                        "bottom-up: its table, fork-join: its table, nested-array: its table, packed-array: its table"),
                arguments(
                        "calls that go up and down",
                        "10_000",
                        "f(n)",
                        "@Memo int f(int k) { return k == 1 ? 0 : 1 + f(k % 2 == 0 ? k / 2 : 3 * k + 1); }",
                        "bottom-up: no order of loops fits, fork-join: no order of loops fits"),
                arguments(
                        "a throw where the search never comes",
                        "2 * n + 1, 2",
                        "f(2 * n, 1)",
                        "@Memo int f(int k, int side) { return k == 0 ? 0 : 7 / (1 - k % 2) + f(k - 2, side); }",
                        "bottom-up: f throws ArithmeticException in line 14 on a position that is never reached, fork-join: f throws"),
                arguments(
                        "a field that answer sets",
                        "n + 1, 2",
                        "f(late = n, 0)",
                        "int late; @Memo int f(int k, int side) { return k == 0 ? late : f(k - 1, side); }",
                        "bottom-up: the table is filled before answer() sets the field late, fork-join: the table is filled"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recurrences")
    void everyLayoutIsRightOrSaysWhyItDeclines(
            String name, String sizes, String answer, String members, String declines) {
        Suites suites = Recurrences.study(folder, Recurrences.source(sizes, answer, members));
        List<String> refusals = Recurrences.outcomes(suites.all().get(0), 4).entrySet().stream()
                .filter(outcome -> !outcome.getValue().equals("right"))
                .map(outcome -> outcome.getKey() + ": " + outcome.getValue())
                .toList();

        assertThat(refusals)
                .zipSatisfy(
                        declines.isEmpty() ? List.<String>of() : List.of(declines.split(", ")),
                        (refusal, start) -> assertThat(refusal).startsWith(start));
        assertThat(suites.sources().values()).allSatisfy(file -> {
            assertThat(file.text().lines()).allMatch(line -> line.length() <= 120 && line.equals(line.stripTrailing()));
            assertThat(file.text()).doesNotContain("$", "solitairebench");
        });
    }

    /** The order of the calls hangs on the input, and the workload shows only the one that tiles suit. */
    @Test
    @SuppressWarnings("unchecked")
    void copiedTableIsRightOnInputsThatBreakItsOrder() throws Exception {
        Suite<?> suite = Recurrences.study(folder, Recurrences.source("9, 11", "f(4, 5) + f(8, 10) + f(0, 0)", """
                @Memo long f(int a, int b) {
                    if (a < 0 || a > 8 || b < 0 || b > 10) return a * 31 + b;
                    if (n < 100) return f(a - 1, b) * 3 + f(a, b - 1);
                    int x = n / 2 % 2 * 2 - 1, y = n / 4 % 2 * 2 - 1;
                    if (n % 2 == 1) return f(a, b + y) * 3 + f(a + x * (n / 8 % 3), b + y);
                    return f(a + x, b + y * (n / 8 % 3)) * 5 + f(a + x, b - y);
                }"""))
                .all()
                .get(0);
        for (String name : List.of("BottomUp", "ForkJoin")) {
            var plain = (Recurrence<Integer>)
                    suite.loader().loadClass("demo.Mine").getConstructor().newInstance();
            var copy = (Recurrence<Integer>) suite.loader()
                    .loadClass("demo.Mine" + name)
                    .getConstructor()
                    .newInstance();
            for (int input : new Random(1).ints(200, 90, 200).toArray()) {
                plain.load(input);
                copy.load(input);

                assertThat(copy.answer()).as("%s on %d", name, input).isEqualTo(plain.answer());
            }
        }
    }

    /** A pool does not promise to run its tasks at once, and on three threads it often leaves one waiting. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @SuppressWarnings("unchecked")
    void forkJoinIsRightWhetherItsHelpersComeLateOrNever(int threads) throws Exception {
        String method = "@Memo long f(int a, int b) { return a == 0 || b == 0 ? n : f(a - 1, b) + f(a, b - 1); }";
        Class<?> type = Recurrences.study(folder, Recurrences.source("5, 9", "f(4, 8)", method))
                .all()
                .get(0)
                .loader()
                .loadClass("demo.MineForkJoin");
        var layout = (Recurrence<Integer>) type.getConstructor(int.class).newInstance(threads);
        Field helpers = type.getDeclaredField("helpers");
        helpers.setAccessible(true);
        var held = new Semaphore(0);
        for (int helper = 1; helper < threads; helper++) {
            ((Executor) helpers.get(layout)).execute(held::acquireUninterruptibly);
        }

        for (int input = 0; input < 2000; input++) {
            if (input == 100) {
                held.release(threads);
            }
            layout.load(input);

            // There are 12 choose 4 paths to the edges.
            assertThat(layout.answer()).isEqualTo(495L * input);
        }
        ((AutoCloseable) layout).close();
    }

    static Stream<Arguments> mistakes() {
        String plain = Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 1 : f(k - 1); }");
        return Stream.of(
                arguments(plain.replace("@Memo", ""), ": no method is marked @Memo"),
                arguments(
                        plain.replace("int n;", "int n; @Memo int g(int k) { return k; }"),
                        ": only one method can be marked @Memo, not f and g"),
                arguments(plain.replace("@Memo", "@Memo private"), ": f cannot be overridden, as it is private"),
                arguments(plain.replace("@Memo", "@Memo static"), ": f cannot be overridden, as it is static"),
                arguments(
                        plain.replace("public class", "public final class"),
                        ": f cannot be overridden, as its class is final"),
                arguments(plain.replace("int k", "double k"), ": the @Memo method f must have one to nine parameters"),
                arguments(
                        plain.replace("f(k - 1)", "f(k == 3 ? 5 : k - 1)"),
                        ":14: the calls form a cycle: f(5) -> f(4) -> f(3) -> f(5)"),
                arguments(
                        plain.replace("{n + 1}", "{20}").replace("f(n)", "f(n / n * 20)"),
                        ":14: the sizes [20] are too small: f(20) lies outside them"),
                arguments(
                        plain.replace("{n + 1}", "{Integer.MAX_VALUE}").replace("f(n)", "f(n / n * 1_000_000)"),
                        ":14: the search passes the limit of 1,000,000 open calls at f(0)"),
                arguments(plain.replace("{n + 1}", "{n, n}"), ": sizes() gives ["),
                arguments(
                        plain.replace("int n;", "int n; int visits;").replace("return k ==", "visits++; return k =="),
                        ": f keeps state: it changes the field visits"),
                arguments(
                        plain.replace("? 1 :", "? System.nanoTime() :"),
                        ": f keeps state: f(0) does not do the same a second time"),
                arguments(
                        plain.replace("random.nextInt(9)", "new Random().nextInt(900_000)"),
                        ": the workload some ignores its Random: the same one must"),
                arguments(
                        plain.replace("random.nextInt(9)", "1"),
                        ": the workload some ignores its Random: draw from it"),
                arguments(plain.replace("\"some\"", "\"../up\""), ": the workload '../up' must be named with"),
                arguments(
                        plain.replace("? 1 :", "? 1 / k :"), ":14: f(0) on some throws java.lang.ArithmeticException"),
                arguments(
                        plain.replace("implements Recurrence<Integer>", ""),
                        ": needs one class that implements Recurrence"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("mistakes")
    void mistakeGetsOneSentenceWithItsFile(String source, String message) {
        assertThatThrownBy(() -> Recurrences.study(folder, source))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        mistake -> assertThat(mistake.details()).isEmpty())
                .hasMessageStartingWith(folder.resolve("Mine.java") + message);
    }

    /** The two arrays have one hash. */
    @Test
    void inputsWithOneHashKeepTheirOwnAnswers() {
        String source = Recurrences.source("n + 1", "f(n)", "@Memo long f(int k) { return k == 0 ? 0 : f(k - 1) + k; }")
                .replaceAll("\\bInteger\\b", "int[]")
                .replace("n = input;", "n = input[1];")
                .replace("20 + random.nextInt(9)", "random.nextBoolean() ? new int[] {2, 115} : new int[] {5, 22}");

        assertThat(Recurrences.outcomes(Recurrences.study(folder, source).all().get(0), 8))
                .containsEntry("boxed-map", "right");
    }
}
