package solitairebench.bench.measure;

import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.schedule.Clock;

/** Tells a child that hangs from one that is only kept waiting, by the processor time that it has used. */
final class HangWatch {
    static final int POLL_MILLIS = 500;

    /** A process that gets less than one part in so many of a core is blocked, not slowed. */
    private static final int BLOCKED = 20;

    private final Clock clock;
    private final Duration limit;
    private final int threads;
    private final Supplier<Duration> cpuTime;
    private @Nullable Duration cpuAtStart;
    private Duration awakeAtStart = Duration.ZERO;

    HangWatch(Clock clock, Duration limit, int threads, Supplier<Duration> cpuTime) {
        this.clock = clock;
        this.limit = limit;
        this.threads = threads;
        this.cpuTime = cpuTime;
    }

    static Duration cpuTimeOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** To be asked now and then while waiting. The time counts from the first call. */
    boolean hasHung() {
        Duration awake = clock.awake();
        if (cpuAtStart == null) {
            cpuAtStart = cpuTime.get();
            awakeAtStart = awake;
        }
        Duration used = cpuTime.get().minus(cpuAtStart);
        Duration waited = awake.minus(awakeAtStart);
        return waited.compareTo(limit) > 0
                && (used.compareTo(limit.multipliedBy(threads)) > 0
                        || used.multipliedBy(BLOCKED).compareTo(waited) < 0);
    }
}
