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
        String first = words.get(0);
        boolean startsWithBoard = first.length() > 2 && isMadeOfCavities(first);
        return 2 * cavities >= text.length() || startsWithBoard || isInOtherSymbols(words, text);
    }

    /** Such as "xx-x", "1 1 0" or "=-oo". A title has a greater variety of letters. */
    private static boolean isInOtherSymbols(List<String> words, String text) {
        return (words.size() == 1 && !Character.isLetter(text.charAt(0)))
                || text.chars().noneMatch(Character::isLetter)
                || text.chars().filter(c -> !Board.isCavity(c)).distinct().count() <= 2;
    }

    private static boolean isMadeOfCavities(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (!Board.isCavity(word.charAt(i))) {
                return false;
            }
        }
        return !word.isEmpty();
    }

    @Override
    protected boolean isInputAfterAll(String word) {
        return isMadeOfCavities(word.replace("#", ""));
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
        boolean apart = TextSource.isSeparator(source.peek());
        while (TextSource.isSeparator(source.peek())) {
            source.advance();
        }
        int c = source.peek();
        if (Board.isCavity(c)) {
            throw source.error("a gap after cavity " + length + " could mean one board or two: write a board a line");
        }
        if (!TextSource.endsLine(c) && !(c == '#' && apart && skipComment())) {
            source.rejectBinary(c);
            throw source.error(Board.stray(c, length));
        }
        return new Board(length, pebbles);
    }
}
