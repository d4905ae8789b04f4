package solitairebench.layouts.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.layouts.Recurrences;
import solitairebench.layouts.description.Layout;
import solitairebench.suite.Suites;
import solitairebench.text.BadInputException;

/** What no memo would be right for is refused, with its line. */
class RefusalsTest {
    private static final String COUNT = "@Memo long f(int k) { return k == 0 ? 1 : f(k - 1); }";
    private static final String PLAIN = Recurrences.source("n + 1", "f(n)", COUNT);

    @TempDir
    Path folder;

    private static String with(String members) {
        return Recurrences.source("n + 1", "f(n)", members);
    }

    private static String calledBy(String statements) {
        return Recurrences.source(
                "n + 1",
                "all()",
                "int toll; int[] tolls = {0}; @Memo long f(int k, int[] a) { return k == 0 ? toll + tolls[0] + a[0] : f(k - 1, a); } long all() { long sum = 0; int[] a = {1}; "
                        + statements + " return sum; }");
    }

    /** No workload runs the statements, so only reading the source can refuse them. */
    private static String neverRunning(String statements, String members) {
        return with("static class Spot { int visits; int[] marks = {0}; void visit() { visits++; } }"
                + " List<Spot> spots = new ArrayList<>(); int[] weights = {1}; " + members
                + COUNT.replace("return", "if (n < 0) { " + statements + " } return"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spots.forEach(spot -> spot.visits++);",
                "spots.stream().filter(spot -> k > 0).forEach(Spot::visit);",
                "Object any = spots.get(k); if (any instanceof Spot spot) spot.visits++;",
                "Deque<Spot> open = new ArrayDeque<>(); open.push(spots.get(k)); open.pop().marks[0]++;",
                "new ArrayList<>(spots).get(k).visits++;",
                "int[][] rows = {weights}; rows[0][0]++;",
                "int[][] rows = new int[1][]; rows[0] = weights; rows[0][0]++;",
                "java.util.stream.IntStream.of(k).mapToObj(spots::get).forEach(spot -> spot.visits++);",
                "var spot = switch (k) { case 0 -> new Spot(); default -> spots.get(k); }; spot.visits++;",
                "spots.toArray(new Spot[0])[k].visits++;",
                "List.of(weights).forEach(row -> row[0]++);",
                "var ahead = tokens; ahead.next();",
                "new Numbered();",
                "cost.applyAsInt(k);",
                "steps.get(k).run();",
                "spots.stream().collect(java.util.stream.Collectors.toCollection(() -> spots));",
                "spots.stream().map(spot -> 1).forEach(new ArrayList<Integer>() {{ asked++; }}::add);",
                "int[][] grid = new int[2][2]; Arrays.fill(grid, weights); grid[0][0]++;",
                "String shown = \"\" + new Object[] {null}.length + new Counted();"
            })
    void changeIsRefusedHoweverTheSearchComesToIt(String statements) {
        String members =
                "static int made; static class Numbered { int id = made++; } static class Counted { public String toString() { return \"\" + made++; } }"
                        + " int asked; java.util.function.IntUnaryOperator cost = step -> asked++;"
                        + " Iterator<String> tokens; List<Runnable> steps; void prepare() { steps = List.of(() -> asked++); }";

        assertThatThrownBy(() -> Recurrences.read(folder, neverRunning(statements, members)))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching(".*Mine.java:14: the search (changes|runs|calls Collectors.toCollection,) .*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.util.concurrent.atomic.AtomicInteger   | compareAndSet(0, k)
            java.util.concurrent.atomic.AtomicInteger   | updateAndGet(old -> k)
            java.util.concurrent.atomic.AtomicInteger   | getAndIncrement()
            java.util.concurrent.atomic.LongAdder       | sumThenReset()
            java.util.concurrent.Semaphore              | tryAcquire()
            java.util.Queue<Integer>                    | offer(k)
            java.util.Deque<Integer>                    | offerFirst(k)
            java.util.jar.Attributes                    | putValue(null, null)
            java.util.regex.Matcher                     | find()
            java.util.ListIterator<Long>                | previous()
            java.util.function.IntConsumer              | accept(k)
            java.io.ByteArrayInputStream                | read()
            java.nio.ByteBuffer                       | getInt()
            java.nio.ByteBuffer                       | get(new byte[1])
            java.nio.CharBuffer                       | get()
            List<Long>                                | removeIf(null)
            java.awt.Point                              | translate(1, k)
            """)
    void methodOfTheJdkThatIsNotListedAsAReadIsRefused(String type, String call) {
        assertThatThrownBy(() -> Recurrences.read(folder, neverRunning("held." + call + ";", type + " held;")))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching(
                        ".*Mine.java:14: the search (changes the field held|runs held|calls .* not on the list).*");
    }

    @Test
    void listedReadsAndLoggersAreAllowed() {
        String source = neverRunning(
                "cost.applyAsInt(k); bits.intersects(bits); sorted.floorKey(1L); var all = spots.iterator(); all.next(); log.fine(() -> \"at \" + k);"
                        + " spots.stream().map(spot -> spot.visits).collect(java.util.stream.Collectors.toCollection(TreeSet::new)); spots.toArray(Spot[]::new);",
                "BitSet bits; java.util.function.IntUnaryOperator cost; TreeMap<Long, Long> sorted; java.util.logging.Logger log;");

        assertThatCode(() -> Recurrences.read(folder, source)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int[][] grid = new int[2][2]; grid[0][1] = weights[0] + Arrays.stream(weights).sum(); new Sized();",
                "var counts = new HashMap<Integer, Integer>(); var text = new StringBuilder(); text.append(n).append(k); text.setLength(1);"
                        + " spots.forEach(spot -> counts.merge(spot.visits, 1, Integer::sum));",
                "var spot = new Spot(); spot.visits = k; spot.marks[0] = k; spot.visit(); clear(weights.clone());"
            })
    void changeOfWhatTheSearchMadeIsAllowed(String statements) {
        String source = neverRunning(
                statements,
                "static class Sized { int size; { size = 3; } } static void clear(int[] all) { all[0] = 0; }");

        assertThatCode(() -> Recurrences.read(folder, source)).doesNotThrowAnyException();
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(PLAIN.replace("@Memo", ""), ": no method is marked @Memo"),
                arguments(
                        PLAIN.replace("implements Recurrence<Integer>", ""),
                        ": needs one class that implements Recurrence"),
                arguments(
                        with(COUNT + "class Other { @Memo int g(int k) { return k; } }"),
                        ":14: only the methods of one class can be marked"),
                arguments(with(COUNT + "@Memo void g(int k) {}"), ":14: g needs a body and a result"),
                arguments(
                        PLAIN.replace("f(k - 1)", "f(k == 3 ? 5 : k - 1)"),
                        ":14: the calls form a cycle: f(5) -> f(4) -> f(3) -> f(5)"),
                arguments(
                        PLAIN.replace("{n + 1}", "{20}").replace("f(n)", "f(n / n * 20)"),
                        ":14: the ranges 0 to 19 are too small: f(20) lies outside them"),
                arguments(PLAIN.replace("{n + 1}", "{n, n}"), ":14: sizes() gives ["),
                arguments(
                        PLAIN.replace("? 1 :", "? System.nanoTime() :"),
                        ":14: the search calls System.nanoTime, which is not on the list"),
                arguments(
                        PLAIN.replace("random.nextInt(9)", "new Random().nextInt(900_000)"),
                        ": the workload some ignores its Random: the same one must"),
                arguments(
                        PLAIN.replace("random.nextInt(9)", "1"),
                        ": the workload some ignores its Random: draw from it"),
                arguments(PLAIN.replace("\"some\"", "\"../up\""), ": the workload '../up' must be named with"),
                arguments(
                        PLAIN.replace("? 1 :", "? 1 / k :"), ":14: f(0) on some throws java.lang.ArithmeticException"),
                arguments(
                        with("int visits; " + COUNT.replace("return", "if (n < 0) visits++; return")),
                        ":14: the search changes the field visits"),
                arguments(
                        with(
                                "boolean[] on = new boolean[99]; @Memo long f(int k) { on[k] = true; long v = k == 0 ? 1 : f(k - 1); on[k] = false; return v; }"),
                        ":14: the search changes the field on"),
                arguments(
                        with(
                                "int[] last = {0}; @Memo long f(int k) { long v = k == 0 ? 1 : f(k - 1); last[0] = k; return v; }"),
                        ":14: the search changes the field last"),
                arguments(
                        with(
                                "Map<Integer, Long> seen = new HashMap<>(); @Memo long f(int k) { return k == 0 ? 1 : seen.computeIfAbsent(k - 1, this::f); }"),
                        ":14: the search changes the field seen, which seems to be a memo of its own; mark a copy of the class without it, and pass the original as --plugin"),
                arguments(
                        with(
                                "long f(int k) { return g(k).size(); } @Memo List<Integer> g(int k) { return k == 0 ? new ArrayList<>() : more(g(k - 1)); } List<Integer> more(List<Integer> list) { if (n < 0) list.add(1); return list; }"),
                        ":14: the search changes list, which it has not made"),
                arguments(
                        with(
                                "long f(int k) { return g(k).length; } @Memo int[][] g(int k) { if (n < 0) java.util.stream.IntStream.of(k).mapToObj(this::g).forEach(rows -> rows[0][0]++); return k == 0 ? new int[1][1] : g(k - 1); }"),
                        ":14: the search changes rows, which it has not made"),
                arguments(
                        with(
                                "long f(int k) { return g(List.of()); } @Memo long g(List<Integer> so) { var next = new ArrayList<>(so); long sum = 1; for (int i = 0; i < 2 - so.size(); i++) { next.add(i); sum += g(next); } return sum; }"),
                        ":14: the search changes next, which it has not made with new, or has already handed on"),
                arguments(with(COUNT.replace("f(k - 1)", "new Mine().f(k - 1)")), ":14: f is called on another object"),
                arguments(
                        with(COUNT.replace(
                                "f(k - 1)",
                                "java.util.stream.IntStream.of(k - 1).parallel().mapToLong(this::f).sum()")),
                        ":14: this lambda may call f later or on another thread"),
                arguments(
                        with(COUNT.replace("f(k - 1)", "new Step().of(k)")
                                + "class Step { long of(int k) { return f(k - 1); } }"),
                        ":14: the recursion comes back to f through"),
                arguments(
                        with(COUNT + "abstract static class Other extends Mine { long f(int k) { return 7; } }"),
                        ":14: f is overridden here"),
                arguments(
                        with(COUNT.replace("return", "Ranges.of(0, k); return")),
                        ":14: Ranges must stand outside the recursion"),
                arguments(
                        calledBy("Ranges.of(0, n).and(0, 1); sum = f(n, a);"),
                        ":14: Ranges has 2 range(s), but needs one for each of [k]"),
                arguments(
                        calledBy("var ranges = Ranges.of(0, n); sum = f(n, a);"),
                        ":14: Ranges must be a statement of its own"),
                arguments(
                        calledBy("Ranges.of(0, n); for (int i = 0; i < 3; i++) { toll = i; sum += f(n, a); }"),
                        ":14: between calls that share a memo, this line changes the field toll"),
                arguments(
                        calledBy("Ranges.of(0, n); sum = f(n, a); Arrays.fill(tolls, 1); sum += f(n, a);"),
                        ":14: between calls that share a memo, this line changes the field tolls"),
                arguments(
                        calledBy(
                                "class Raise { Raise() { toll++; } } Ranges.of(0, n); sum = f(n, a); new Raise(); sum += f(n, a);"),
                        ":14: between calls that share a memo, this line changes the field toll"),
                arguments(
                        with("int toll; public Mine() { Ranges.of(0, 3); f(3); toll++; f(3); }"
                                + COUNT.replace("? 1", "? toll")),
                        ":14: between calls that share a memo, this line changes the field toll"),
                arguments(
                        calledBy("Ranges.of(0, n); sum = f(n, a); a[0]++; sum += f(n, a);"),
                        ":14: between calls that share a memo, this line changes a"),
                arguments(
                        calledBy("Ranges.of(0, n); sum = f(n, a); ((Runnable) this).run(); sum += f(n, a);"),
                        ":14: between calls that share a memo, this line runs (Runnable) this, whose code is not known"),
                arguments(
                        calledBy(
                                "Ranges.of(0, n); java.util.function.LongSupplier later = () -> f(n, a); sum = later.getAsLong(); toll++; sum += later.getAsLong();"),
                        ":14: between calls that share a memo, this line changes the field toll"),
                arguments(
                        calledBy(
                                "int[] own = {1}; new Properties().put(1, own); Ranges.of(0, n); sum = f(n, a); own[0]++; sum += f(n, a);"),
                        ":14: between calls that share a memo, this line changes own"),
                arguments(
                        calledBy("Ranges.of(0, n); toll = (int) f(n, a); sum = f(n, a);"),
                        ":14: between calls that share a memo, this line changes the field toll"),
                arguments(
                        calledBy(
                                "class Own { int value; java.util.function.IntSupplier view() { return () -> value; } } Own own = new Own(); var view = own.view(); Ranges.of(0, n); sum = f(n, a); own.value++; sum += f(n, a);"),
                        ":14: between calls that share a memo, this line changes own"),
                arguments(
                        calledBy("Ranges.of(0, n); sum = f(n, a) + f(n, new int[1]);"),
                        ":14: a is no part of the key, and may differ"),
                arguments(
                        calledBy("Ranges.of(0, n); sum = f(n, a) + new Mine().f(n, a);"),
                        ":14: the calls that share a memo are on different objects"));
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

    @Test
    void allCausesComeInOneMessage() {
        assertThatThrownBy(
                        () -> Recurrences.study(
                                folder,
                                with(
                                        "int visits; @Memo long f(int k) {\nvisits++;\nreturn k == 0 ? 1 : new Mine().f(k - 1); }")))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.details())
                                .hasSize(2)
                                .anyMatch(line -> line.contains(":15: "))
                                .anyMatch(line -> line.contains(":16: ")));
    }

    /** Without a statement that asks for one memo, each call has its own. With one, what the search cannot read may change. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (int i = 0; i < 3; i++) { toll = i; sum += f(n, a); } a[0] = 5; sum += f(n, a) + f(n, new int[1]);",
                "Ranges.of(0, n); toll = 3; int[] each = new int[3]; for (int i = 0; i < 3; i++) { each[i] = (int) f(n - i, a); } sum = each[2]; toll = 4; Ranges.of(0, n); sum += f(n, a);"
            })
    @Tag("slow")
    void callsWithAChangeBetweenThemGiveWhatThePlainClassDoes(String statements) {
        Suites suites = Recurrences.study(folder, calledBy(statements).replace("{n + 1}", "{n + 1, 1}"));
        Function<String, Number> answer = version -> Recurrences.answer(suites, version, 9);

        assertThat(Recurrences.written(suites).keySet())
                .contains(Layout.BOTTOM_UP)
                // The caller reads rows that a rolling table no longer holds.
                .filteredOn(layout -> layout != Layout.ROLLING)
                .extracting(layout -> answer.apply(layout.id()))
                .containsOnly(answer.apply("plain"));
    }

    @Test
    @Tag("slow")
    void recursionPastTheLimitIsRefusedWithIt() {
        mistakeGetsOneSentenceWithItsFile(
                PLAIN.replace("{n + 1}", "{Integer.MAX_VALUE}").replace("f(n)", "f(n / n * 1_000_000)"),
                ":14: the search passes the limit of 1,000,000 open calls at f(0)");
    }

    @Test
    void mainMethodThatCallsAnInstanceIsLeftAlone() {
        String main =
                "public static void main(String[] args) { var mine = new Mine(); System.out.print(mine.f(1) + mine.f(2)); }";

        assertThat(Recurrences.written(Recurrences.study(folder, with(COUNT + main)))
                        .get(Layout.PACKED_ARRAY)
                        .text())
                .contains(main);
    }
}
