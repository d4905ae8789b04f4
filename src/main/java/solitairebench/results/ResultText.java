package solitairebench.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import solitairebench.text.BadInputException;
import solitairebench.text.Decoded;

/** The text of a result file. */
public final class ResultText {
    private static final int MAX_BYTES = 256 << 20;

    private ResultText() {}

    public static String of(Path path) {
        try (InputStream stream = Files.newInputStream(path)) {
            requireSmall(path.toString(), Files.size(path));
            return of(path.toString(), stream);
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    public static String of(String file, InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            requireSmall(file, bytes.length);
            String text = Decoded.text(bytes);
            if (text.isBlank()) {
                throw new BadInputException(file, 1, "the file is empty, as JMH leaves it after an abort");
            }
            if (text.indexOf(0) >= 0) {
                throw new BadInputException(
                        file, 1, "binary data, or UTF-16 without a byte order mark; save it as CSV in UTF-8");
            }
            return text;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private static void requireSmall(String file, long bytes) {
        if (bytes > MAX_BYTES) {
            throw new BadInputException(file + ": larger than the limit of 256 MiB");
        }
    }
}
