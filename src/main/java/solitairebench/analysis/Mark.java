package solitairebench.analysis;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import solitairebench.results.CellInfo;
import solitairebench.results.Result;

/** A reason not to take one result as it stands, shown on its row. */
public record Mark(Kind kind, String detail) {
    public enum Kind {
        NOISY("N", "noisy", "its times scatter, which its interval allows for"),
        UNFINISHED_WARM_UP("W", "unfinished warm-up", "it was still getting faster"),
        FORKS_DISAGREE("F", "forks disagree", "one JVM runs it much faster than the next"),
        WIDE_INTERVAL("I", "wide interval", "its true time may be far lower or far higher"),
        UNPLACED("?", "too noisy to place", "it may be faster than the one above it"),
        UNTESTED("U", "untested", "no error is known, so it is ranked by its score alone"),
        UNCHECKED("C", "not checked", "it may remember answers past reset"),
        ANSWERS_UNCHECKED("A", "answers not checked", "some of its timed answers had none to be compared with"),
        SET_UP_COUNTED(
                "S",
                "set-up counted",
                "it is slow on the first input of a size and then too fast to be searching, as a table kept past reset would be, so each operation builds a new solver"),
        ROUNDED("R", "rounded", "the file has too few digits for it"),
        NO_SCORE("X", "no score", "its score gives no time, so it is not ranked");

        private final String letter;
        private final String words;
        private final String meaning;

        Kind(String letter, String words, String meaning) {
            this.letter = letter;
            this.words = words;
            this.meaning = meaning;
        }

        /** What stands for it in a narrow table. */
        public String letter() {
            return letter;
        }

        public String words() {
            return words;
        }

        public String meaning() {
            return meaning;
        }
    }

    /** What a run's checks could not vouch for, or changed. */
    public static List<Mark> ofChecks(Result result) {
        CellInfo facts = result.facts().cell();
        return Stream.of(
                        Map.entry(Kind.UNCHECKED, facts.unchecked()),
                        Map.entry(Kind.ANSWERS_UNCHECKED, facts.answersUnchecked()),
                        Map.entry(Kind.SET_UP_COUNTED, facts.countsSetUp()))
                .filter(Map.Entry::getValue)
                .map(kind -> new Mark(kind.getKey(), ""))
                .toList();
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.words : kind.words + " (" + detail + ")";
    }
}
