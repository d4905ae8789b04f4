package solitairebench.layouts.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.layouts.Recurrences;
import solitairebench.suite.Suites;
import solitairebench.text.BadInputException;

/** A caller that may change the input between two calls is either refused, or right in every layout. No workload runs the change. */
class ChangingCallersTest {
    private static final int QUICK = 4;

    /** Each gives a type, an alias or a view of {@code a} in that type, the search's read of it, and ways to change it. */
    private static final List<List<String>> INPUTS = List.of(
            List.of(
                    "int[]",
                    "new int[] {1, 2, 3}",
                    "v[k % 3]",
                    "w[1] += 5",
                    "Arrays.fill(w, 7)",
                    "bump(w)",
                    "same(w)[2]++",
                    "java.nio.IntBuffer.wrap(w).put(9)",
                    "System.arraycopy(new int[] {8}, 0, w, 0, 1)",
                    "((int[]) (Object) w)[0]--",
                    "new int[][] {w}[0][1]++",
                    "Optional.of(w).get()[1]++",
                    "Objects.requireNonNull(w)[1]++"),
            List.of(
                    "List<Integer>",
                    "new ArrayList<>(List.of(1, 2, 3))",
                    "v.get(k % 3)",
                    "w.set(1, 9)",
                    "w.subList(1, 3).set(0, 8)",
                    "Collections.reverse(w)",
                    "((Collection<Integer>) w).remove(1); w.add(4)",
                    "w.replaceAll(x -> x + 1)",
                    "List.of(5).forEach(x -> w.add(0, x))",
                    "java.util.stream.Stream.of(6).forEach(w::add); w.remove(0)",
                    "var it = w.iterator(); it.next(); it.remove(); w.add(9)",
                    "w.sort(Comparator.reverseOrder())"),
            List.of(
                    "Cell",
                    "new Cell()",
                    "v.value + v.more[0]",
                    "w.value++",
                    "w.more[0]++",
                    "w.raise()",
                    "((Base) w).touch()",
                    "String shown = \"\" + w",
                    "new Cell(w)",
                    "w.self().value++",
                    "new HashSet<>(List.of(w))"),
            List.of(
                    "StringBuilder",
                    "new StringBuilder(\"abc\")",
                    "v.charAt(k % 3)",
                    "w.reverse()",
                    "w.append(\"\").setCharAt(1, 'z')",
                    "new Formatter(w).format(\"\"); w.insert(0, 'q')"));

    private static final List<String> HARMLESS =
            List.of("sum *= 2", "int[] own = new int[2]; own[1] = n; sum += own[1]", "sum += Math.abs(n)");

    private static final List<String> WRAPPINGS = List.of(
            "if (n == 3) { %s; }",
            "Runnable change = () -> { %s; }; if (n == 3) change.run();",
            "if (n == 3) java.util.stream.IntStream.range(0, 1).forEach(once -> { %s; });",
            "class Later { void now() { %s; } } if (n == 3) new Later().now();",
            "if (n == 3) twice(() -> { %s; });");

    private static final String MEMBERS = """
            static class Base { void touch() {} }
            static class Cell extends Base {
                int value = 1; int[] more = {2}; Cell() {} Cell(Cell other) { other.value++; }
                void raise() { value++; } Cell self() { return this; } void touch() { value += 2; }
                public String toString() { return "" + value++; } public int hashCode() { return more[0]++; }
            }
            static void bump(int[] all) { all[0]++; } static int[] same(int[] all) { return all; } static void twice(Runnable step) { step.run(); }
            """;

    @TempDir
    Path folder;

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static IntStream someSeeds() {
        return IntStream.range(0, QUICK);
    }

    static IntStream moreSeeds() {
        return IntStream.range(QUICK, Integer.getInteger("seeds", 150));
    }

    @ParameterizedTest
    @MethodSource("someSeeds")
    void onAFewCallers(int seed) {
        var random = new Random(seed * 7919L);
        List<String> input = pick(random, INPUTS);
        boolean harmless = random.nextInt(6) == 0;
        boolean ranges = random.nextInt(5) > 0;
        String change = harmless
                ? pick(random, HARMLESS) + ";"
                : pick(random, WRAPPINGS).formatted(pick(random, input.subList(3, input.size())));
        String made = input.get(0) + " v = " + input.get(1) + "; " + input.get(0)
                + pick(random, List.of(" w = v;", " w = List.of(v).get(0);")) + " long sum = 0;";
        String calls = pick(
                random,
                List.of(
                        "sum += f(v, n); %s sum += 3 * f(v, n);",
                        "for (int i = 0; i < 2; i++) { sum = 3 * sum + f(v, n); %s }",
                        "for (int i = 0; i < 2; i++) { %s sum = 3 * sum + f(v, n); }"));
        String source = Recurrences.source(
                "n + 1, n + 1",
                "all()",
                MEMBERS + "long all() { " + made + (ranges ? " Ranges.of(0, n); " : " ") + calls.formatted(change)
                        + " return sum; }\n" + "@Memo private long f(" + input.get(0)
                        + " v, int k) { return k < 2 ? k : f(v, k - 1) + 2 * f(v, k - 2) + " + input.get(2) + "; }");
        Suites suites;
        try {
            suites = Recurrences.study(folder, source);
        } catch (BadInputException refusal) {
            assertThat(ranges && !harmless).as("%s%n%s", source, refusal).isTrue();
            assertThat(refusal).as(source).hasMessageContaining("between calls that share a memo");
            return;
        }
        assertThat(Recurrences.written(suites).keySet())
                .as(source)
                .isNotEmpty()
                .extracting(layout -> Recurrences.answer(suites, layout.id(), 3))
                .containsOnly(Recurrences.answer(suites, "plain", 3));
    }

    @ParameterizedTest
    @Tag("slow")
    @MethodSource("moreSeeds")
    void onManyCallers(int seed) {
        onAFewCallers(seed);
    }
}
