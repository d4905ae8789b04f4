package solitairebench.bench.child;

import static java.util.Objects.requireNonNull;

import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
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
 * <p>The fork sends its process id. It then waits before its warm-up, before each measured iteration and after the
 * last: each time it sends a byte, and goes on when one comes back.
 */
public final class Turnstile implements InternalProfiler {
    private @Nullable Socket launcher;
    private int turns;

    @Override
    public String getDescription() {
        return "Takes turns with rival forks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        if (launcher == null) {
            launcher = connect();
            await(launcher);
        }
        if (iteration.getType() == IterationType.MEASUREMENT) {
            await(launcher);
        }
    }

    @Override
    public Collection<? extends org.openjdk.jmh.results.Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // A JVM that shuts down would disturb a rival's last turn.
        if (iteration.getType() == IterationType.MEASUREMENT && ++turns == iteration.getCount()) {
            await(requireNonNull(launcher));
        }
        return List.of();
    }

    private static Socket connect() {
        try {
            var socket = new Socket(java.net.Proxy.NO_PROXY);
            socket.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(),
                    ForkOrders.ofThisJvm().orElseThrow().port()));
            socket.setTcpNoDelay(true);
            new DataOutputStream(socket.getOutputStream())
                    .writeLong(ProcessHandle.current().pid());
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void await(Socket launcher) {
        try {
            launcher.getOutputStream().write(0);
            if (launcher.getInputStream().read() < 0) {
                throw new EOFException();
            }
        } catch (IOException launcherIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
