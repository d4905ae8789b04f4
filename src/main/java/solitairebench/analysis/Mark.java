package solitairebench.analysis;

/** A reason not to trust one result, shown on its row. */
public record Mark(Kind kind, String detail) {
    private static final String LONGER = "measure for longer, on an idle machine";

    public enum Kind {
        NOISY("noisy", "its measurements scatter", LONGER),
        UNFINISHED_WARM_UP("unfinished warm-up", "it was still getting faster", "give it a longer warm-up (-wi)"),
        FORKS_DISAGREE("forks disagree", "one JVM runs it much faster than the next", "measure more forks (-f)"),
        UNPLACED("too noisy to place", "it may be faster or slower than the row above", LONGER),
        UNTESTED("untested", "no error is known, so it is ranked by its score alone", "measure more forks (-f)"),
        UNCHECKED("not checked", "it may remember answers past reset", "give it more varied inputs"),
        ROUNDED("rounded", "the file has too few digits for it", "use a smaller unit (-tu) or JSON"),
        NO_SCORE("no score", "its score gives no time, so it is not ranked", "measure it again");

        private final String words;
        private final String meaning;
        private final String nextStep;

        Kind(String words, String meaning, String nextStep) {
            this.words = words;
            this.meaning = meaning;
            this.nextStep = nextStep;
        }

        public String explained() {
            return words + ": " + meaning + "; " + nextStep + ".";
        }
    }

    /** With what it means, and what to do. */
    public String explained() {
        return this + ": " + kind.meaning + "; " + kind.nextStep + ".";
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.words : kind.words + " (" + detail + ")";
    }
}
