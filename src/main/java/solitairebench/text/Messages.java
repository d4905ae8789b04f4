package solitairebench.text;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Passes a record between two JVMs of one run, through a file in its private folder. */
public final class Messages {
    private Messages() {}

    public static void write(Path file, Serializable message) {
        try (var stream = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            stream.writeObject(message);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Returns nothing if the writer died before it had finished. */
    public static <T> Optional<T> read(Path file, Class<T> type) {
        try (var stream = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return Optional.of(type.cast(stream.readObject()));
        } catch (NoSuchFileException | EOFException unwritten) {
            return Optional.empty();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
