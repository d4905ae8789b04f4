package solitairebench.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Recognises the encodings that editors, shells and spreadsheets write. */
public final class Encodings {
    private static final int SIGNATURE_BYTES = 2;

    private Encodings() {}

    /** Decodes a stream as UTF-16 if it begins that way, and otherwise as UTF-8. A byte order mark stays in. */
    public static Reader reader(InputStream bytes) throws IOException {
        var stream = new PushbackInputStream(bytes, SIGNATURE_BYTES);
        byte[] signature = stream.readNBytes(SIGNATURE_BYTES);
        stream.unread(signature);
        return new InputStreamReader(stream, unicodeOf(signature));
    }

    /** Decodes a whole file, without its byte order mark. What is not Unicode is read as Windows-1252. */
    public static String decode(byte[] bytes) {
        try {
            String text =
                    unicodeOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    private static Charset unicodeOf(byte[] start) {
        if (start.length < SIGNATURE_BYTES) {
            return StandardCharsets.UTF_8;
        }
        int first = start[0] & 0xFF;
        int second = start[1] & 0xFF;
        if ((first == 0xFF && second == 0xFE) || (first >= '\t' && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second >= '\t')) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }
}
