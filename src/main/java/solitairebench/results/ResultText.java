package solitairebench.results;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.ReaderFactory;
import solitairebench.text.BadInputException;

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
            var decoded = new StringWriter();
            ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252"))
                    .transferTo(decoded);
            String text = decoded.toString();
            if (text.isBlank()) {
                throw new BadInputException(file, 1, "the file is empty, as JMH leaves it after an abort");
            }
            if (text.indexOf(0) >= 0) {
                throw new BadInputException(file, 1, "binary data; save it as CSV");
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
