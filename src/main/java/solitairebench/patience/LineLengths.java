package solitairebench.patience;

import java.util.Optional;

/** Refuses lines that all hold as many cards, if that number contradicts the shape that deals are read in. */
final class LineLengths {
    private final int piles;
    private final int depth;
    private long line;
    private int onLine;
    private int usual;
    private int lines;
    private boolean regular = true;
    private boolean atStart = true;

    LineLengths(int piles, int depth) {
        this.piles = piles;
        this.depth = depth;
    }

    void cardOn(long number) {
        if (number != line) {
            endLine(0);
            line = number;
        }
        onLine++;
    }

    /**
     * Judges the lines so far, once a deal has ended with {@code left} more cards on its last line. The first lines of an
     * input show how it was meant. Later ones may break anywhere, unless they hold a deal with its piles in columns.
     */
    Optional<String> contradiction(int left) {
        endLine(left);
        int size = piles * depth;
        boolean inColumns = usual == piles && piles != depth;
        boolean fits = usual == 1 || usual % size == 0 || (usual < size && usual % depth == 0 && !inColumns);
        boolean wrong = regular && lines >= 2 && !fits && (atStart || (inColumns && left == 0));
        if (lines >= 2 || left == 0) {
            atStart = false;
            regular = true;
            lines = 0;
        }
        return wrong
                ? Optional.of(
                        "lines of " + usual + " cards contradict " + piles + " piles of " + depth
                                + ". Write each pile on a line of its own, " + depth
                                + " cards with the bottom one first, or each deal on one line; --piles and --depth set the shape")
                : Optional.empty();
    }

    /** A line is counted once, with the cards that are still to come on it. */
    private void endLine(int left) {
        if (onLine > 0) {
            regular &= lines++ == 0 || onLine + left == usual;
            usual = onLine + left;
        }
        onLine = -left;
    }
}
