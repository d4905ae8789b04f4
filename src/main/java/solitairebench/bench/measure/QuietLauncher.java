package solitairebench.bench.measure;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;
import solitairebench.text.TempFolder;

/**
 * Keeps the launcher's optimising compiler idle during a run. It would otherwise work on JMH's bookkeeping while a
 * fork has its turn, and take a core from a parallel strategy.
 */
public final class QuietLauncher implements AutoCloseable {
    private final boolean quietened;

    public QuietLauncher(TempFolder scratch) {
        Path directives = scratch.write("directives", "[{match: \"*.*\", c2: {Exclude: true}}]");
        // A diagnostic command splits its arguments at spaces.
        quietened = command("compilerDirectivesAdd", "\"" + directives + "\"");
    }

    /** False on a JVM that has no such command, where the run is merely a little noisier. */
    private static boolean command(String name, String... arguments) {
        try {
            Object[] parameters = arguments.length == 0 ? new Object[0] : new Object[] {arguments};
            String[] types = arguments.length == 0 ? new String[0] : new String[] {String[].class.getName()};
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), name, parameters, types);
            return true;
        } catch (JMException | JMRuntimeException unsupported) {
            return false;
        }
    }

    @Override
    public void close() {
        if (quietened) {
            command("compilerDirectivesRemove");
        }
    }
}
