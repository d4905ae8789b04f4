package solitairebench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a run owes to a program that started it and waits: Maven's bench profile, or a {@link Relaunch}. */
final class Parent {
    private static final @Nullable String SUCCESS_FILE = System.getenv("SOLITAIRE_BENCH_SUCCESS_FILE");

    private Parent() {}

    /** Neither ends what it has started, and a run left behind would hold JMH's lock. */
    static void endWithIt() {
        if (SUCCESS_FILE != null || System.getenv(Relaunch.MARK) != null) {
            ProcessHandle.current().parent().ifPresent(parent -> {
                var unused = parent.onExit().thenRun(() -> System.exit(Exit.FAILED));
            });
        }
    }

    /** Maven's build fails without this file. */
    static void report(int exit) throws IOException {
        if (SUCCESS_FILE != null && exit == Exit.OK) {
            Files.writeString(Path.of(SUCCESS_FILE), "");
        }
    }
}
