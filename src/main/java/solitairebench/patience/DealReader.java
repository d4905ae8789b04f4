package solitairebench.patience;

import java.util.List;
import java.util.function.Consumer;
import solitairebench.text.BadInputException;
import solitairebench.text.InputReader;
import solitairebench.text.Printable;
import solitairebench.text.TextSource;

/** Reads deals as a stream of cards; like the judge's program, it takes no notice of where lines break. */
final class DealReader extends InputReader<Deal> {
    private final int piles;
    private final int depth;
    private final char[] word = new char[24];
    private boolean warnedOfRepeat;

    DealReader(TextSource source, int piles, int depth, Consumer<String> warnings) {
        super(source, "deal", warnings);
        this.piles = piles;
        this.depth = depth;
    }

    @Override
    protected boolean looksLikeInput(List<String> words) {
        int cards = 0;
        int longest = 0;
        for (String candidate : words) {
            cards += Cards.parse(candidate) == Cards.UNKNOWN ? 0 : 1;
            longest = Math.max(longest, candidate.length());
        }
        return 2 * cards >= words.size() || longest <= 2;
    }

    @Override
    protected Deal readInput() {
        byte[] cards = new byte[piles * depth];
        long seen = 0;
        for (int i = 0; i < cards.length; i++) {
            if (source.skipToContent() == TextSource.END) {
                throw new BadInputException(
                        source.name(),
                        inputLine(),
                        "the last deal is short: it has " + i + " of " + cards.length + " cards (" + piles
                                + " piles of " + depth + "; --piles and --depth set the shape)");
            }
            int card = readCard();
            if ((seen & (1L << card)) != 0 && !warnedOfRepeat) {
                warnedOfRepeat = true;
                warn("the card " + Cards.name(card) + " is repeated in its deal; deals are solved as given");
            }
            seen |= 1L << card;
            cards[i] = (byte) card;
        }
        return new Deal(piles, depth, cards);
    }

    private int readCard() {
        int length = 0;
        for (int c = source.peek(); !endsWord(c) && length < word.length; c = source.peek()) {
            source.rejectBinary(c);
            word[length++] = (char) c;
            source.advance();
        }
        int card = Cards.parse(word, length);
        if (card == Cards.UNKNOWN) {
            String text = new String(word, 0, length);
            String hint = text.indexOf('\uFFFD') >= 0 ? "the data is binary, or neither UTF-8 nor UTF-16" : Cards.HINT;
            throw source.error("unknown card " + Printable.quoted(text) + ": " + hint);
        }
        return card;
    }

    private static boolean endsWord(int c) {
        // Digits and capitals come first so that a million deals do not pay for the rarer tests.
        boolean plain = c >= '0' && c <= 'Z' && c != ';';
        return !plain && (TextSource.isSeparator(c) || TextSource.endsLine(c) || c == '#');
    }
}
