package solitairebench.text;

import java.util.List;

/** A failure that the user is told of in one line, which further lines may explain. */
public abstract class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] details;

    protected Problem(String message, List<String> details) {
        super(message);
        this.details = details.toArray(new String[0]);
    }

    /** Another program's words, or stack frames. */
    public List<String> details() {
        return List.of(details);
    }
}
