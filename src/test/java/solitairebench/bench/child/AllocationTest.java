package solitairebench.bench.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class AllocationTest {
    static volatile byte[] sink;

    private static Double during(Runnable... samples) {
        var allocation = new Allocation();
        for (Runnable work : samples) {
            allocation.start();
            work.run();
            allocation.stop(1);
        }
        return allocation.perOperation();
    }

    private static Double twice(Runnable work) {
        return during(work, work);
    }

    @Test
    void figureThatHasNotSettledIsUnknown() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Runnable buildTable = () ->
                CompletableFuture.runAsync(() -> sink = new byte[1 << 20], pool).join();
        Runnable solve = () ->
                CompletableFuture.runAsync(() -> sink = new byte[100_000], pool).join();
        buildTable.run();
        solve.run();
        assertThat(during(solve, solve, solve, solve)).isBetween(100_000.0, 105_000.0);
        assertThat(during(buildTable)).isNull();
        assertThat(during(buildTable, solve, solve, solve)).isNull();
        assertThat(during(solve, solve, solve, buildTable)).isNull();
        pool.shutdown();
    }

    @Test
    void threadOfAPoolIsCountedAndOneThatComesAndGoesIsUnknown() {
        Runnable allocate = () -> sink = new byte[1 << 20];
        ExecutorService pool = Executors.newSingleThreadExecutor();
        CompletableFuture.runAsync(allocate, pool).join();
        assertThat(twice(() -> CompletableFuture.runAsync(allocate, pool).join()))
                .isGreaterThan(1_000_000);
        pool.shutdown();
        assertThat(twice(() -> CompletableFuture.runAsync(allocate, job -> new Thread(job).start())
                        .join()))
                .isNull();
    }
}
