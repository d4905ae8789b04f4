import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.NullMarked;

/** Loads every core for random spells of 1 to 4 seconds, with pauses as long, until its parent closes its input. */
@NullMarked
public final class Load {
    private Load() {}

    public static void main(String[] args) throws IOException {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            var thread = new Thread(Load::spells);
            thread.setDaemon(true);
            thread.start();
        }
        System.in.transferTo(OutputStream.nullOutputStream());
    }

    private static void spells() {
        while (true) {
            long end = System.nanoTime() + spell();
            while (System.nanoTime() < end) {
                Thread.onSpinWait();
            }
            LockSupport.parkNanos(spell());
        }
    }

    private static long spell() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000L, 4_000_000_000L);
    }
}
