package solitairebench.bench.measure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import solitairebench.text.BadInputException;

/** JMH's machine-wide lock, held for a whole run. JMH would release it between forks and let another run in. */
public final class JmhLock implements AutoCloseable {
    private static final String IGNORE = "jmh.ignoreLock";
    private static final boolean IGNORED_BY_USER = Boolean.getBoolean(IGNORE);

    private final FileChannel channel;

    private JmhLock(FileChannel channel) {
        this.channel = channel;
    }

    public static JmhLock acquire() {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
        try {
            var lock = new JmhLock(FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (!IGNORED_BY_USER && lock.channel.tryLock() == null) {
                lock.close();
                throw new BadInputException("another JMH run holds the lock " + file
                        + "; wait for it to end, as two runs at once would spoil each other's figures");
            }
            // As JMH does, so that the next user can take the lock too.
            file.toFile().setWritable(true, false);
            System.setProperty(IGNORE, "true");
            return lock;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
