package solitairebench.patience;

import org.jspecify.annotations.Nullable;

/** Notices when lines that all hold as many cards contradict the shape that deals are read in. */
final class LineLengths {
    private final int piles;
    private final int depth;
    private long line;
    private int onLine;
    private int usual;
    private long lines;
    private boolean judged;

    LineLengths(int piles, int depth) {
        this.piles = piles;
        this.depth = depth;
    }

    /**
     * Counts a card. Once the lines of a whole deal have been seen, it returns what is wrong with them, if anything.
     */
    @Nullable
    String cardOn(long number) {
        String warning = null;
        if (!judged && number != line) {
            endLine();
            warning = !judged && lines >= 2 && lines * usual >= (long) piles * depth ? judge() : null;
            line = number;
        }
        onLine++;
        return warning;
    }

    /** As {@link #cardOn}, for an input that has ended before that. */
    @Nullable
    String atEnd() {
        endLine();
        return judged || lines < 2 ? null : judge();
    }

    private void endLine() {
        if (onLine > 0) {
            judged |= lines++ > 0 && onLine != usual;
            usual = onLine;
            onLine = 0;
        }
    }

    private @Nullable String judge() {
        judged = true;
        int size = piles * depth;
        boolean wholePiles = usual < size && usual % depth == 0 && (usual != piles || piles == depth);
        if (usual == 1 || wholePiles || usual % size == 0) {
            return null;
        }
        return "lines of " + usual + " cards contradict " + piles + " piles of " + depth
                + ". Cards are read pile by pile, bottom card first, so a line should hold a pile, not a row across the piles; --piles and --depth set the shape";
    }
}
