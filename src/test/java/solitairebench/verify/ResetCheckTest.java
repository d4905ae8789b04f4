package solitairebench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.pebble.Board;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/** The gains here are a hundredfold or more, so no noise on the machine decides these tests. */
class ResetCheckTest {
    private static <I> ResetCheck<I> earned(Suite<I> suite, Strategy<I> strategy) {
        return new ResetCheck<>(
                suite.puzzle(),
                strategy,
                2,
                suite.oracle().get(),
                new Watchdog(Duration.ofMinutes(5), 0),
                new HashSet<>());
    }

    private static <I> void check(Suite<I> suite, Strategy<I> strategy) {
        assertThat(earned(suite, strategy).checkTypicalRepeats()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"packed-array", "hash-memo"})
    void pebbleSolverWithAnEmptyResetFails(String id) {
        Strategy<Board> honest = Suite.pebble().strategy(id);
        Strategy<Board> forgetless = new SimpleStrategy<>(id, "", true, honest::declines, threads -> {
            Solver<Board> solver = honest.newSolver(threads);
            return new Solver<Board>() {
                @Override
                public double solve(Board board) {
                    return solver.solve(board);
                }

                @Override
                public void close() {
                    solver.close();
                }
            };
        });
        assertThatThrownBy(() -> check(Suite.pebble(), forgetless))
                .isInstanceOf(CheckFailure.class)
                .hasMessageContaining("remembers answers past reset");
    }

    @Test
    void answersKeptOutsideTheSolverFail() {
        Suite<Deal> suite = Suite.patience(Patience.STANDARD);
        Map<Deal, Double> answers = new HashMap<>();
        Solver<Deal> honest = suite.strategy("hash-memo").newSolver(1);
        Strategy<Deal> cheat = SimpleStrategy.sequential(
                "cheat", "", deal -> Optional.empty(), () -> deal -> answers.computeIfAbsent(deal, honest::solve));
        assertThatThrownBy(() -> check(suite, cheat)).hasMessageContaining("inputs that it has seen");
    }

    @ParameterizedTest
    @ValueSource(strings = {"length-26", "judge-23", "length-32", "length-1000"})
    void automatonThatLearnsThePiecesIsHonest(String workload) {
        Suite<Board> suite = Suite.pebble();
        var earned = earned(suite, suite.strategy("automaton"));
        assertThat(earned.checkRepeats(suite.workload(workload).inputs(1))).isTrue();
    }

    /** There are only 4,096 such boards, so a second hearing may run out of them. It must never convict. */
    @Test
    void automatonIsNotConvictedOnShortBoards() {
        Suite<Board> suite = Suite.pebble();
        Set<Board> seen = new HashSet<>();
        boolean checked = new ResetCheck<>(
                        suite.puzzle(),
                        suite.strategy("automaton"),
                        1,
                        suite.oracle().get(),
                        new Watchdog(Duration.ofMinutes(5), 0),
                        seen)
                .checkRepeats(suite.workload("judge-12").inputs(1));

        assertThat(checked || seen.size() > 2000)
                .as("checked, or out of boards after %d", seen.size())
                .isTrue();
    }

    @Test
    void checkThatRunsOutOfFreshInputsDoesNotPass() {
        Suite<Board> suite = Suite.pebble();
        var earned = earned(suite, suite.strategy("hash-memo"));
        assertThat(earned.checkRepeats(() -> Board.parse("oo-o"))).isFalse();
        assertThat(earned.checkRepeats(suite.workload("judge-23").inputs(1))).isTrue();
    }

    @Test
    void honestSolverThatIsSlowToSetUpForEachSizeIsNeitherFailedNorSuspected() {
        Strategy<Board> slowStarter = SimpleStrategy.sequential("slow-starter", "", board -> Optional.empty(), () -> {
            Solver<Board> search = Suite.pebble().strategy("hash-memo").newSolver(1);
            Set<Integer> lengths = new HashSet<>();
            return board -> {
                if (lengths.add(board.length())) {
                    LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                }
                search.reset();
                return search.solve(board);
            };
        });
        check(Suite.pebble(), slowStarter);
        assertThat(earned(Suite.pebble(), slowStarter).mayKeepATable()).isFalse();
    }

    /** The test runs in a JVM with the flags that users have. With only the tests' quick compiler, a look-up is about as slow as the fastest search. */
    @Test
    void tableOfEveryAnswerIsSuspectedSoThatItsSetUpCounts() throws IOException {
        var check = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ResetCheckTest.class.getName());
        check.environment().remove("JDK_JAVA_OPTIONS");

        assertThat(check.start().getInputStream()).hasContent("true");
    }

    public static void main(String[] args) {
        Strategy<Board> bottomUp = Suite.pebble().strategy("bottom-up");
        Strategy<Board> keeper = SimpleStrategy.sequential("keeper", "", bottomUp::declines, () -> {
            Solver<Board> solver = bottomUp.newSolver(1);
            // The wrapper passes no reset on.
            return board -> solver.solve(board);
        });
        System.out.print(earned(Suite.pebble(), keeper).mayKeepATable());
    }

    @ParameterizedTest
    @ValueSource(strings = {"packed-array", "automaton"})
    void firstAllocationOfATableRaisesNoSuspicion(String id) {
        assertThat(earned(Suite.pebble(), Suite.pebble().strategy(id)).mayKeepATable())
                .isFalse();
    }
}
