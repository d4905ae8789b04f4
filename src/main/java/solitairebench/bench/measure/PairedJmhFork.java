package solitairebench.bench.measure;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.Phase;
import solitairebench.bench.child.StopException;
import solitairebench.bench.record.ForkMeasurement;
import solitairebench.bench.schedule.ForkLauncher;
import solitairebench.text.BadInputException;

/** The launcher's end of the taking of turns, with one fork over the loopback interface. */
final class PairedJmhFork implements ForkLauncher.PairedFork {
    private final ServerSocket door;
    private final JmhFork fork;
    private @Nullable Socket line;
    private @Nullable ProcessHandle process;
    private @Nullable Phase waitingFor;

    private interface Exchange<T> {
        T run() throws IOException;
    }

    PairedJmhFork(Session session, JmhFork.Job job) {
        try {
            door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
            door.setSoTimeout(HangWatch.POLL_MILLIS);
        } catch (IOException e) {
            throw BadInputException.of("the loopback interface", e);
        }
        fork = new JmhFork(session, job, door.getLocalPort(), () -> Stream.ofNullable(process));
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // Both ends run the same build.
    public Phase await() {
        Socket socket = line != null ? line : talk(this::accept);
        if (waitingFor == null) {
            waitingFor = talk(() -> Phase.values()[new DataInputStream(socket.getInputStream()).readByte()]);
        }
        return waitingFor;
    }

    private Socket accept() throws IOException {
        line = door.accept();
        line.setTcpNoDelay(true);
        long pid = new DataInputStream(line.getInputStream()).readLong();
        // This process may be killed later, so it must be one of ours, whoever has connected.
        process = ProcessHandle.current()
                .descendants()
                .filter(child -> child.pid() == pid)
                .findFirst()
                .orElse(null);
        line.setSoTimeout(HangWatch.POLL_MILLIS);
        return line;
    }

    @Override
    public void proceed() {
        waitingFor = null;
        talk(() -> {
            requireNonNull(line).getOutputStream().write(0);
            return true;
        });
    }

    private <T> T talk(Exchange<T> exchange) {
        for (HangWatch watch = fork.watch(); !fork.hasEnded(); fork.requireProgress(watch)) {
            try {
                return exchange.run();
            } catch (SocketTimeoutException stillRunning) {
                // The fork is asked again, unless it has hung.
            } catch (IOException closed) {
                break;
            }
        }
        fork.results();
        throw StopException.failed("its fork ended in its turn; see jmh.log");
    }

    @Override
    public Optional<Duration> cpuTime() {
        return fork.cpuTime();
    }

    @Override
    public Optional<ForkMeasurement> finish(Set<Integer> spoiled) {
        return fork.finish(spoiled);
    }

    @Override
    public void close() {
        Socket socket = line;
        try (door;
                socket) {
            fork.close();
        } catch (IOException e) {
            throw BadInputException.of("the loopback interface", e);
        }
    }
}
