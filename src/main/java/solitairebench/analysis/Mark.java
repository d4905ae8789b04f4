package solitairebench.analysis;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A reason not to trust one result, shown on its row. */
public record Mark(Kind kind, String detail) {
    public enum Kind {
        NOISY("noisy", "its measurements scatter, so its interval is wide"),
        UNFINISHED_WARM_UP("unfinished warm-up", "it was still getting faster, so its time may be too high"),
        FORKS_DISAGREE("forks disagree", "one JVM runs it faster than the next"),
        UNPLACED("too noisy to place", "it cannot be told from results that can be told from each other"),
        UNTESTED("untested", "no error is known, so it is ranked by its score alone"),
        ROUNDED("rounded", "the file has too few digits for it; use a smaller unit (-tu) or JSON"),
        NO_SCORE("no score", "its score gives no time, so it is not ranked");

        private final String words;
        private final String meaning;

        Kind(String words, String meaning) {
            this.words = words;
            this.meaning = meaning;
        }
    }

    @Override
    public String toString() {
        return detail.isEmpty() ? kind.words : kind.words + " (" + detail + ")";
    }

    /** One line for all of a report's marks, or none. */
    static List<String> summary(List<Group.Entry> entries) {
        long marked = entries.stream().filter(entry -> !entry.marks().isEmpty()).count();
        String kinds = entries.stream()
                .flatMap(entry -> entry.marks().stream())
                .collect(Collectors.groupingBy(Mark::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind ->
                        Words.count(kind.getValue()) + " " + kind.getKey().words + " (" + kind.getKey().meaning + ")")
                .collect(Collectors.joining("; "));
        return marked == 0
                ? List.of()
                : List.of(Words.count(marked) + " of " + Words.count(entries.size(), "row")
                        + (marked == 1 ? " is" : " are") + " marked: " + kinds + ".");
    }
}
