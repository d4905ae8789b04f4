package solitairebench.analysis;

import java.util.Locale;

/** What a comparison says of one cell, gravest first. */
public enum Verdict {
    FAILED,
    SLOWER,
    /** The new score is slower by more than the threshold, and nothing shows that to be noise. */
    UNTESTED,
    FASTER,
    UNCHANGED,
    /** A slowdown is ruled out, but a gain is not. */
    NO_SLOWER,
    INCONCLUSIVE,
    /** Both sides asked for the cell, but they have no two times of the same thing. */
    NOT_COMPARED,
    ONLY_IN_OLD,
    ONLY_IN_NEW;

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
