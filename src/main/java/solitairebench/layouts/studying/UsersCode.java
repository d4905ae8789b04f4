package solitairebench.layouts.studying;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import solitairebench.layouts.description.Method;
import solitairebench.text.BadInputException;

/**
 * What any JVM needs to know of the user's files, to run them and to put their mistakes into a sentence.
 *
 * @param files as they were named, the marked class's first
 * @param recurrence the binary name of the class that makes the inputs
 * @param marked that of the marked class
 */
public record UsersCode(List<String> files, String recurrence, String marked, List<Method> methods)
        implements Serializable {
    BadInputException mistake(String cause) {
        return new BadInputException(files.get(0) + ": " + cause);
    }

    /** At the user's line that is nearest to where {@code thrown} was made. */
    BadInputException mistake(String cause, Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .flatMap(frame -> files.stream()
                        .filter(file -> frame.getClassLoaderName() == null
                                && frame.getModuleName() == null
                                && Path.of(file).endsWith(String.valueOf(frame.getFileName())))
                        .map(file -> new BadInputException(file, frame.getLineNumber(), cause)))
                .findFirst()
                .orElseGet(() -> mistake(cause));
    }
}
