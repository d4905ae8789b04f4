package solitairebench.verify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.text.Printable;

/** A parallel strategy must give the same bits on any number of threads, and leave none behind. */
final class ThreadCheck {
    private ThreadCheck() {}

    static <I> void run(Strategy<I> strategy, List<I> inputs) {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Map<I, Number> firstAnswers = new HashMap<>();
        for (int threads : new int[] {1, 2, 8}) {
            try (Solver<I> solver = strategy.newSolver(threads)) {
                for (I input : inputs) {
                    Number answer = ExactSolver.answerOf(solver, input);
                    if (!answer.equals(firstAnswers.computeIfAbsent(input, unseen -> answer))) {
                        throw CheckFailure.on(input, "gave different bits on 1 and on " + threads + " threads");
                    }
                }
            }
        }
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            boolean notItsOwn =
                    thread.getName().contains("commonPool") || thread.getName().equals(Watchdog.THREAD_NAME);
            if (!before.contains(thread) && !notItsOwn && outlives(thread)) {
                throw new CheckFailure("left the thread " + Printable.quoted(thread.getName()) + " behind after close");
            }
        }
    }

    private static boolean outlives(Thread thread) {
        try {
            thread.join(TimeUnit.SECONDS.toMillis(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return thread.isAlive();
    }
}
