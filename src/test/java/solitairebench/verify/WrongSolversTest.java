package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.Patience;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.pebble.Board;
import solitairebench.pebble.PebbleWorkloads;
import solitairebench.pebble.solvers.PebbleStrategies;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** The suite must be able to fail. */
class WrongSolversTest {
    private static final PatienceOracle ORACLE = new PatienceOracle();

    @Test
    void staleMemoFails() {
        Map<List<Integer>, Double> byShape = new HashMap<>();
        Solver<Deal> right = PatienceStrategies.newSolver();
        assertFails(
                deal -> byShape.computeIfAbsent(List.of(deal.piles(), deal.depth()), shape -> right.solve(deal)),
                "instead of");
    }

    static Stream<Arguments> shapeKeys() {
        return Stream.of(
                arguments("first position", (Function<Deal, Object>) deal -> new Moves().start(deal)),
                arguments("size of table", (Function<Deal, Object>) Moves::tableSize),
                arguments("number of cards", (Function<Deal, Object>) deal -> deal.piles() * deal.depth()));
    }

    /** Each solver lays its table out anew only when its key changes. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("shapeKeys")
    void takingOneShapeForAnotherFails(String name, Function<Deal, Object> key) {
        Solver<Deal> right = PatienceStrategies.newSolver();
        Deal[] laidOutFor = {Deal.parse("AS")};
        assertFails(
                deal -> {
                    if (!key.apply(deal).equals(key.apply(laidOutFor[0]))) {
                        laidOutFor[0] = deal;
                    }
                    return laidOutFor[0].piles() == deal.piles() ? right.solve(deal) : 0;
                },
                "instead of");
    }

    @Test
    void choosingAmongRanksFails() {
        assertFails(deal -> byRanks(PatienceOracle.pilesOf(deal), new HashMap<>()), "instead of");
    }

    @Test
    void errorOfOneInABillionFails() {
        Solver<Deal> right = PatienceStrategies.newSolver();
        assertFails(deal -> right.solve(deal) * (1 - 1e-9), "instead of");
    }

    @Test
    void notANumberFails() {
        assertFails(deal -> Double.NaN, "answered NaN");
    }

    @Test
    void throwingFails() {
        assertFails(
                deal -> {
                    throw new IllegalStateException("boom");
                },
                "threw java.lang.IllegalStateException: boom");
    }

    @Test
    void hangingFails() {
        Strategy<Deal> strategy = sequential(deal -> {
            while (!Thread.interrupted()) {
                Thread.onSpinWait();
            }
            throw new IllegalStateException("abandoned");
        });
        assertThatThrownBy(new Contract<>(Patience.STANDARD, ORACLE, strategy, Duration.ofSeconds(1))::verify)
                .isInstanceOf(CheckFailure.class)
                .hasMessageContaining("hung for 1 s");
    }

    @Test
    void decliningEverythingFails() {
        assertFails(
                SimpleStrategy.sequential("shy", "", deal -> Optional.of("no"), PatienceStrategies::newSolver),
                "declines every input");
    }

    @Test
    void bitsThatDependOnThreadsFail() {
        assertFails(
                parallel(threads -> {
                    Solver<Deal> right = PatienceStrategies.newSolver();
                    return deal -> threads == 8 ? Math.nextUp(right.solve(deal)) : right.solve(deal);
                }),
                "different bits on 1 and on 8 threads");
    }

    @Test
    void threadLeftBehindFails() {
        var release = new Semaphore(0);
        try {
            assertFails(
                    parallel(threads -> {
                        new Thread(release::acquireUninterruptibly, "leak").start();
                        return PatienceStrategies.newSolver();
                    }),
                    "left the thread 'leak' behind");
        } finally {
            release.release(100);
        }
    }

    @Test
    void cellCheckShrinksAFailure() {
        Solver<Board> right = PebbleStrategies.newSolver();
        Strategy<Board> wrong = SimpleStrategy.sequential(
                "wrong",
                "",
                board -> Optional.empty(),
                () -> board -> right.solve(board) + (board.toString().contains("o-oo") ? 1 : 0));
        assertThatThrownBy(() -> CellCheck.run(new PebbleOracle(), wrong, 1, List.of(Board.parse("--oo--o-oo--o-o"))))
                .isInstanceOf(CheckFailure.class)
                .hasMessageEndingWith("answered 2.0 instead of 1.0 on: o-oo");
    }

    @Test
    void cellCheckCatchesWrongAnswersBeyondTheReference() {
        Strategy<Board> lazy = SimpleStrategy.sequential(
                "lazy",
                "",
                board -> Optional.empty(),
                () -> board ->
                        (double) board.toString().chars().filter(c -> c == 'o').count());
        List<Board> inputs = List.of(PebbleWorkloads.randomBoard(new Random(1), 500));
        assertThatThrownBy(() -> CellCheck.run(new PebbleOracle(), lazy, 1, inputs))
                .isInstanceOf(CheckFailure.class)
                .hasMessageContaining("the best first move leaves");
    }

    private static Strategy<Deal> sequential(Solver<Deal> solver) {
        return SimpleStrategy.sequential("wrong", "", deal -> Optional.empty(), () -> solver);
    }

    private static Strategy<Deal> parallel(IntFunction<Solver<Deal>> factory) {
        return new SimpleStrategy<>(
                "wrong", "", true, deal -> deal.piles() > 4 ? Optional.of("large") : Optional.empty(), factory);
    }

    private static void assertFails(Solver<Deal> solver, String cause) {
        assertFails(sequential(solver), cause);
    }

    private static void assertFails(Strategy<Deal> strategy, String cause) {
        assertThatThrownBy(new Contract<>(Patience.STANDARD, ORACLE, strategy, Duration.ofMinutes(5))::verify)
                .isInstanceOf(CheckFailure.class)
                .hasMessageContaining(cause);
    }

    /** Picks a rank uniformly and then one of its pairs, where the rules pick among all pairs. */
    private static double byRanks(List<List<Integer>> piles, Map<List<List<Integer>>, Double> memo) {
        if (!memo.containsKey(piles)) {
            Map<Integer, List<Double>> outcomes = new HashMap<>();
            for (int a = 0; a < piles.size(); a++) {
                for (int b = 0; b < a; b++) {
                    int rank = piles.get(a).get(piles.get(a).size() - 1);
                    if (rank == piles.get(b).get(piles.get(b).size() - 1)) {
                        List<List<Integer>> next = new ArrayList<>(piles);
                        next.set(a, piles.get(a).subList(0, piles.get(a).size() - 1));
                        next.set(b, piles.get(b).subList(0, piles.get(b).size() - 1));
                        next.removeIf(List::isEmpty);
                        outcomes.computeIfAbsent(rank, unseen -> new ArrayList<>())
                                .add(byRanks(next, memo));
                    }
                }
            }
            memo.put(
                    piles,
                    piles.isEmpty()
                            ? 1
                            : mean(outcomes.values().stream()
                                    .map(WrongSolversTest::mean)
                                    .toList()));
        }
        return memo.get(piles);
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElse(0);
    }
}
