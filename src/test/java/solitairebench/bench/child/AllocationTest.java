package solitairebench.bench.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class AllocationTest {
    static volatile byte[] sink;

    private static Double during(Runnable work) {
        var allocation = new Allocation();
        allocation.start();
        work.run();
        allocation.stop(1);
        return allocation.perOperation();
    }

    @Test
    void threadOfAPoolIsCountedAndOneThatComesAndGoesIsUnknown() {
        Runnable allocate = () -> sink = new byte[1 << 20];
        ExecutorService pool = Executors.newSingleThreadExecutor();
        CompletableFuture.runAsync(allocate, pool).join();
        assertThat(during(() -> CompletableFuture.runAsync(allocate, pool).join()))
                .isGreaterThan(1_000_000);
        pool.shutdown();
        assertThat(during(() -> CompletableFuture.runAsync(allocate, job -> new Thread(job).start())
                        .join()))
                .isNull();
    }
}
