package solitairebench.layouts.studying;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.layouts.description.Method;
import solitairebench.recurrence.Lifetime;
import solitairebench.text.BadInputException;

/**
 * What any JVM needs to know of the user's files, to run them and to put their mistakes into a sentence.
 *
 * @param files as they were named, the marked class's first
 * @param recurrence the binary name of the class that makes the inputs
 * @param marked the binary name of the marked class
 */
public record UsersCode(List<String> files, String recurrence, String marked, List<Method> methods, Lifetime lifetime)
        implements Serializable {
    BadInputException mistake(String cause) {
        return new BadInputException(files.get(0) + ": " + cause);
    }

    /** At the user's line that is nearest to where {@code thrown} was made. */
    BadInputException mistake(String cause, Throwable thrown) {
        return placesOf(Arrays.stream(thrown.getStackTrace()))
                .findFirst()
                .map(place -> new BadInputException(place.file, place.line, cause))
                .orElseGet(() -> mistake(cause));
    }

    record Place(String file, int line) {}

    private Stream<Place> placesOf(Stream<StackTraceElement> stack) {
        return stack.flatMap(frame -> files.stream()
                .filter(file -> frame.getClassLoaderName() == null
                        && frame.getModuleName() == null
                        && Path.of(file).endsWith(String.valueOf(frame.getFileName())))
                .map(file -> new Place(file, frame.getLineNumber())));
    }

    /** Returns the line that made the call from outside which is running now. The frames of the written methods are passed over. */
    Place outsideCall(Method method) {
        return placesOf(Arrays.stream(new Throwable().getStackTrace()))
                .dropWhile(place -> place.file.equals(files.get(0)) && place.line == method.line())
                .findFirst()
                .orElse(new Place(files.get(0), method.line()));
    }
}
