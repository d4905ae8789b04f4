package solitairebench.bench.child;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Ends a child JVM when its launcher is gone. The launcher holds a lock on a file, which the system releases however
 * it dies.
 */
public final class LauncherWatch {
    public static final String PROPERTY = "solitairebench.lifeline";

    private static final long POLL_MILLIS = 500;

    private LauncherWatch() {}

    /** Polls, because a thread that waits in a system call delays the JVM's exit. */
    static void hold() {
        Path file = Path.of(System.getProperty(PROPERTY));
        var watcher = new Thread("lifeline") {
            @Override
            public void run() {
                do {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
                } while (isLocked(file));
                Runtime.getRuntime().halt(1);
            }
        };
        watcher.setDaemon(true);
        watcher.start();
    }

    private static boolean isLocked(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.tryLock(0, 1, true) == null;
        } catch (IOException gone) {
            return false;
        } catch (OutOfMemoryError whileTheSolverFillsTheHeap) {
            return true;
        }
    }
}
