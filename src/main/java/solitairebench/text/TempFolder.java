package solitairebench.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** A temporary folder that goes away on close. */
public record TempFolder(Path path) implements AutoCloseable {
    public static TempFolder create() {
        try {
            return new TempFolder(Files.createTempDirectory("solitaire-bench"));
        } catch (IOException e) {
            throw BadInputException.of(System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** A name in this folder that nothing else has. */
    public Path newPath(String purpose) {
        return path.resolve(purpose + "-" + UUID.randomUUID());
    }

    /** A new file with this text. */
    public Path write(String purpose, String text) {
        try {
            return Files.writeString(newPath(purpose), text);
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(path.toFile());
    }
}
