package solitairebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import org.mozilla.universalchardet.ReaderFactory;

/** Whole files as text. */
public final class Decoded {
    private Decoded() {}

    /** Reads UTF-8, UTF-16 with a byte order mark, or a legacy code page. */
    public static String text(byte[] bytes) throws IOException {
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, UTF_8)) {
            var text = new StringWriter(bytes.length);
            reader.transferTo(text);
            return text.toString();
        }
    }
}
