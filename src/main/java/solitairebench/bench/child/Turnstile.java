package solitairebench.bench.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/**
 * A fork's end of the taking of turns. It sends the launcher its process id. Then, before each {@link Phase}, it sends
 * the number of that phase, and goes on when a byte comes back.
 */
interface Turnstile {
    /** A fork that runs alone never waits. */
    Turnstile OPEN = phase -> {};

    void await(Phase phase);

    static Turnstile at(int port) {
        try {
            var launcher = new Socket(java.net.Proxy.NO_PROXY);
            launcher.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            launcher.setTcpNoDelay(true);
            new DataOutputStream(launcher.getOutputStream())
                    .writeLong(ProcessHandle.current().pid());
            return phase -> await(launcher, phase);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("EnumOrdinal") // Both ends run the same build.
    private static void await(Socket launcher, Phase phase) {
        try {
            launcher.getOutputStream().write(phase.ordinal());
            new DataInputStream(launcher.getInputStream()).readByte();
        } catch (IOException launcherIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
