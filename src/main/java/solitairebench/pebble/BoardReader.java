package solitairebench.pebble;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** Reads a board a line. */
final class BoardReader extends InputReader<Board> {
    BoardReader(TextSource source, Consumer<String> warnings) {
        super(source, "board", warnings);
    }

    @Override
    protected boolean looksLikeInput(List<String> words) {
        String text = String.join("", words);
        int cavities = 0;
        for (int i = 0; i < text.length(); i++) {
            cavities += Board.isCavity(text.charAt(i)) ? 1 : 0;
        }
        // A lone word with a dash or digits at its start is a board in the wrong letters, such as "xx-x".
        boolean wrongLetters = words.size() == 1 && !Character.isLetter(text.charAt(0));
        return 2 * cavities >= text.length() || wrongLetters || (words.size() == 1 && hasFewLetters(text));
    }

    private static boolean hasFewLetters(String word) {
        return word.chars().filter(c -> !Board.isCavity(c)).distinct().count() <= 2;
    }

    @Override
    protected Board readInput() {
        var pebbles = new BitSet();
        int length = 0;
        for (int c = source.peek(); Board.isCavity(c); c = source.peek()) {
            if (length == Board.MAX_LENGTH) {
                throw source.error("the board is longer than the limit of 10,000,000 cavities");
            }
            if (Board.isPebble(c)) {
                pebbles.set(length);
            }
            length++;
            source.advance();
        }
        while (TextSource.isSeparator(source.peek())) {
            source.advance();
        }
        int c = source.peek();
        if (Board.isCavity(c)) {
            throw source.error("a gap after cavity " + length + " could mean one board or two: write a board a line");
        }
        if (!TextSource.endsLine(c) && c != '#') {
            source.rejectBinary(c);
            throw source.error(Board.stray(c, length));
        }
        return new Board(length, pebbles);
    }
}
