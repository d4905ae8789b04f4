package solitairebench.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A temporary folder that goes away on close and on Ctrl-C. */
final class Scratch implements AutoCloseable {
    private final Path path;
    private final Thread hook = new Thread(this::interrupted);
    private volatile Runnable onInterrupt = () -> {};

    Scratch() throws IOException {
        path = Files.createTempDirectory("solitaire-bench");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    Path path() {
        return path;
    }

    void onInterrupt(Runnable action) {
        onInterrupt = action;
    }

    private void interrupted() {
        onInterrupt.run();
        delete();
    }

    private void delete() {
        for (File file : Objects.requireNonNullElse(path.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        path.toFile().delete();
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(hook);
        delete();
    }
}
