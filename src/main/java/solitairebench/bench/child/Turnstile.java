package solitairebench.bench.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.IterationType;

/**
 * Makes a JMH fork wait for its turn. JMH calls a profiler before it starts an iteration's clock, so the wait is not
 * timed. It must be the first profiler, or the gc profiler's rates would count the wait.
 *
 * <p>The fork sends its process id. It then waits before its cold start, before its warm-up, before each measured
 * iteration and after the last: each time it sends a byte, and goes on when one comes back.
 */
public final class Turnstile implements InternalProfiler {
    private static final int WAITS_BEFORE_THE_TURNS = 2;
    private static final Queue<Runnable> AFTER_LAST_TURN = new ConcurrentLinkedQueue<>();

    private static @Nullable Socket launcher;
    private static boolean begun;
    private static int waits;

    private int turns;

    @Override
    public String getDescription() {
        return "Takes turns with rival forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        begin();
        if (iteration.getType() == IterationType.MEASUREMENT) {
            // Without a warm-up, the earlier waits are still to come.
            do {
                await();
            } while (waits <= WAITS_BEFORE_THE_TURNS);
        }
    }

    @Override
    public Collection<? extends org.openjdk.jmh.results.Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // A JVM that collects its garbage or shuts down would disturb a rival's last turn.
        if (iteration.getType() == IterationType.MEASUREMENT && ++turns == iteration.getCount()) {
            await();
            AFTER_LAST_TURN.forEach(Runnable::run);
        }
        return List.of();
    }

    /** Puts off work that no profiler and no rival should see. */
    static void afterLastTurn(Runnable work) {
        AFTER_LAST_TURN.add(work);
    }

    private static void begin() {
        if (!begun) {
            begun = true;
            Lifeline.hold();
            // JMH would pass a plug-in's printing on to the launcher's output, among the results. This goes to the log.
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
            System.setOut(System.err);
            int port = ForkOrders.ofThisJvm().orElseThrow().port();
            launcher = port == 0 ? null : connect(port);
        }
    }

    private static Socket connect(int port) {
        try {
            var socket = new Socket(java.net.Proxy.NO_PROXY);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            socket.setTcpNoDelay(true);
            new DataOutputStream(socket.getOutputStream())
                    .writeLong(ProcessHandle.current().pid());
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns at once in a fork that runs alone. */
    static synchronized void await() {
        waits++;
        try {
            if (launcher != null) {
                launcher.getOutputStream().write(0);
                new DataInputStream(launcher.getInputStream()).readByte();
            }
        } catch (IOException launcherIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
