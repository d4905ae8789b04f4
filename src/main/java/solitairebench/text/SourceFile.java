package solitairebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Java source, under the name of its file. */
public record SourceFile(String name, String text) implements Serializable {
    /** Java source is UTF-8. A byte order mark is dropped, as javac takes none. */
    public static SourceFile read(Path file) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            CharBuffer text = CharBuffer.allocate(bytes.limit());
            boolean malformed = UTF_8.newDecoder().decode(bytes, text, true).isError();
            var source = new SourceFile(file.toString(), text.flip().toString().replaceFirst("^\uFEFF", ""));
            if (malformed) {
                throw new BadInputException(
                        source.name, (source.text + ".").lines().count(), "not UTF-8; save it in that encoding");
            }
            return source;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }
}
