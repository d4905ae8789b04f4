package solitairebench.bench.measure;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.schedule.Clock;

/** Tells a child that hangs from one that is only kept waiting, by the processor time that it has used. */
final class HangWatch {
    static final int POLL_MILLIS = 500;

    /** A process that gets less than one part in so many of a core is blocked, not slowed. */
    private static final int BLOCKED = 20;

    /** Where the system does not tell a child's processor time, it may have had only one part in so many of a core. */
    private static final int UNKNOWN_SHARE = 3;

    private final Clock clock;
    private final Duration limit;
    private final Supplier<Optional<Duration>> cpuTime;
    private @Nullable Duration lastLook;
    private Optional<Duration> lastCpu = Optional.empty();
    private Duration waited = Duration.ZERO;
    private Duration running = Duration.ZERO;

    HangWatch(Clock clock, Duration limit, Supplier<Optional<Duration>> cpuTime) {
        this.clock = clock;
        this.limit = limit;
        this.cpuTime = cpuTime;
    }

    static Optional<Duration> cpuTimeOf(ProcessHandle process) {
        return process.info().totalCpuDuration();
    }

    /** To be asked now and then while waiting. The time counts from the first call. */
    boolean hasHung() {
        Duration now = clock.awake();
        Optional<Duration> cpu = cpuTime.get();
        Duration passed = lastLook == null ? Duration.ZERO : now.minus(lastLook);
        Duration used =
                lastCpu.flatMap(last -> cpu.map(total -> total.minus(last))).orElse(passed.dividedBy(UNKNOWN_SHARE));
        // Many busy threads count as one, so a parallel solver has as long as any other.
        running = running.plus(used.isNegative() || used.compareTo(passed) > 0 ? passed : used);
        waited = waited.plus(passed);
        lastLook = now;
        lastCpu = cpu;
        return waited.compareTo(limit) > 0
                && (running.compareTo(limit) > 0
                        || running.multipliedBy(BLOCKED).compareTo(waited) < 0);
    }
}
