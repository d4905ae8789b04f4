package solitairebench.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Input or usage that the user can correct. The message gives the place and the cause. */
public class BadInputException extends Problem {
    private static final long serialVersionUID = 1;

    public BadInputException(String message, List<String> details) {
        super(message, details);
    }

    public BadInputException(String message) {
        this(message, List.of());
    }

    public BadInputException(String file, long line, String cause) {
        this(file + ":" + line + ": " + cause);
    }

    public static void requireRange(String option, long value, long lowest, long highest) {
        if (value < lowest || value > highest) {
            throw new BadInputException(
                    String.format(Locale.ROOT, "%s must be from %,d to %,d, not %d", option, lowest, highest, value));
        }
    }

    public static BadInputException unknown(String what, String name, Collection<String> known) {
        return new BadInputException("unknown " + what + " " + Printable.quoted(name)
                + (known.isEmpty() ? "; there is none" : "; choose from " + String.join(", ", known)));
    }

    /** Puts a failed file operation into plain words. */
    public static BadInputException of(Object file, IOException failure) {
        String cause = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            cause = "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            cause = "a file is in the way";
        } else if (failure instanceof FileSystemException described) {
            cause = described.getReason();
        }
        return new BadInputException(file + ": " + cause);
    }
}
