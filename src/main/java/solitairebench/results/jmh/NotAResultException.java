package solitairebench.results.jmh;

import solitairebench.text.BadInputException;

/** A file is something else altogether, as opposed to a damaged result. */
final class NotAResultException extends BadInputException {
    private static final long serialVersionUID = 1;

    NotAResultException(String file, long line, String why) {
        super(file, line, "not a JMH result" + why);
    }
}
