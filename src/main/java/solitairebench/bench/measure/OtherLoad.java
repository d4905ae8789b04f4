package solitairebench.bench.measure;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import solitairebench.bench.schedule.Clock;

/** Samples the share of the processors that other programs use, while none of the run's forks is alive. */
final class OtherLoad {
    /** Windows refreshes its figure every half second. A shorter wait would get the last one, with the forks in it. */
    private static final Duration WINDOWS_WAIT = Duration.ofMillis(600);

    private static final Duration USUAL_WAIT = Duration.ofMillis(80);

    /** Waiting takes at most one part in so many of the run. */
    private static final int SHARE = 40;

    private final Clock clock;
    private final Duration wait;
    private final DoubleSupplier sinceLastAsked;
    private final Consumer<Duration> sleep;
    private Duration next = Duration.ZERO;

    OtherLoad(Clock clock, String system, DoubleSupplier sinceLastAsked, Consumer<Duration> sleep) {
        this.clock = clock;
        this.wait = system.startsWith("Windows") ? WINDOWS_WAIT : USUAL_WAIT;
        this.sinceLastAsked = sinceLastAsked;
        this.sleep = sleep;
    }

    /** The launcher's own share is no disturbance. */
    static OtherLoad ofThisSystem(Clock clock) {
        var system = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
        DoubleSupplier others = () -> {
            double all = system.getCpuLoad();
            return all < 0 ? Double.NaN : Math.max(0, all - Math.max(0, system.getProcessCpuLoad()));
        };
        return new OtherLoad(clock, system.getName(), others, time -> LockSupport.parkNanos(time.toNanos()));
    }

    /** Returns NaN if the system does not tell, or if the last sample is recent. */
    double sample() {
        if (clock.elapsed().compareTo(next) < 0) {
            return Double.NaN;
        }
        next = clock.elapsed().plus(wait.multipliedBy(SHARE));
        // Asking starts the stretch that the next answer covers.
        var unused = sinceLastAsked.getAsDouble();
        sleep.accept(wait);
        return sinceLastAsked.getAsDouble();
    }
}
