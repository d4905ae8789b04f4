package solitairebench.bench.measure;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import solitairebench.bench.schedule.Clock;

/** The real time. A thread looks at it often, so a long gap means that the whole process was stopped. */
public final class WallClock implements Clock, AutoCloseable {
    private static final long GLANCE_MILLIS = 200;
    private static final long GAP_MILLIS = 1500;

    // Unlike nanoTime, the time of day goes on while a laptop sleeps.
    private final long start = System.currentTimeMillis();
    private long lastTick = start;
    private long suspended;
    private volatile boolean closed;

    public WallClock() {
        var watcher = new Thread(
                () -> {
                    while (!closed) {
                        tick();
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GLANCE_MILLIS));
                    }
                },
                "clock");
        watcher.setDaemon(true);
        watcher.start();
    }

    private synchronized long tick() {
        long now = System.currentTimeMillis();
        suspended += now - lastTick > GAP_MILLIS ? now - lastTick : 0;
        lastTick = now;
        return suspended;
    }

    @Override
    public Duration elapsed() {
        return Duration.ofMillis(System.currentTimeMillis() - start);
    }

    @Override
    public Duration suspended() {
        return Duration.ofMillis(tick());
    }

    @Override
    public void close() {
        closed = true;
    }
}
