package solitairebench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a run that the pom's bench profile started owes to Maven. Any other run is left alone. */
final class UnderMaven {
    private static final @Nullable String SUCCESS_FILE = System.getenv("SOLITAIRE_BENCH_SUCCESS_FILE");

    private UnderMaven() {}

    /** Maven does not end what it has started, and a run left behind would hold JMH's lock. */
    static void endWithIt() {
        if (SUCCESS_FILE != null) {
            ProcessHandle.current().parent().ifPresent(maven -> {
                var unused = maven.onExit().thenRun(() -> System.exit(Exit.FAILED));
            });
        }
    }

    /** The build fails without this file. */
    static void report(int exit) throws IOException {
        if (SUCCESS_FILE != null && exit == Exit.OK) {
            Files.writeString(Path.of(SUCCESS_FILE), "");
        }
    }
}
