package solitairebench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Other people's files, which lie beside the checkout and may be absent. */
public final class Shared {
    private Shared() {}

    /** Skips the calling test if the file is not there. */
    public static Path file(String name) {
        Path path = Path.of("..", "shared", name);
        assumeTrue(Files.exists(path), path + " is absent");
        return path;
    }
}
