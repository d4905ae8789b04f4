package solitairebench.bench.plan;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs jobs whose times are not results, and which can therefore share the machine. */
public final class ParallelJobs {
    private ParallelJobs() {}

    /** Returns the results in the order of the jobs. What a job throws is thrown as it is. */
    public static <T> List<T> results(int threads, Stream<Supplier<T>> jobs) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<T>> started =
                    jobs.map(job -> CompletableFuture.supplyAsync(job, pool)).toList();
            return started.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
