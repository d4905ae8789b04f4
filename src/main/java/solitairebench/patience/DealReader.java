package solitairebench.patience;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import solitairebench.text.BadInputException;
import solitairebench.text.InputReader;
import solitairebench.text.Printable;
import solitairebench.text.TextSource;

/** Reads deals as a stream of cards; like the judge's program, it takes no notice of where lines break. */
final class DealReader extends InputReader<Deal> {
    private final int piles;
    private final int depth;
    private final char[] word = new char[24];
    private final LineLengths lineLengths;
    private int oddRanks;
    private int leftOnLine;
    private boolean warnedOfRepeat;

    DealReader(TextSource source, int piles, int depth, Consumer<String> warnings) {
        super(source, "deal", warnings);
        this.piles = piles;
        this.depth = depth;
        this.lineLengths = new LineLengths(piles, depth);
    }

    @Override
    protected boolean looksLikeInput(List<String> words) {
        int cards = 0;
        int longest = 0;
        for (String candidate : words) {
            cards += Cards.parse(candidate) == Cards.UNKNOWN ? 0 : 1;
            longest = Math.max(longest, candidate.length());
        }
        String first = words.get(0);
        boolean runTogether = first.length() >= 4
                && Cards.parse(first.substring(0, 2)) != Cards.UNKNOWN
                && Cards.parse(first.substring(2, 4)) != Cards.UNKNOWN;
        return 2 * cards >= words.size()
                || runTogether
                || (longest <= (words.size() > 2 ? 3 : 2) && !areNumberedHeadings(words));
    }

    /** Such as "c1 c2 c3", which are as short as mistyped cards. */
    private static boolean areNumberedHeadings(List<String> words) {
        String prefix = words.get(0).replaceFirst("[01]$", "");
        int start = words.get(0).endsWith("0") ? 0 : 1;
        return words.size() > 1
                && IntStream.range(0, words.size()).allMatch(i -> words.get(i).equals(prefix + (start + i)));
    }

    /** Deals of another shape fall apart into pieces with an odd number of some rank, or that end within a line. */
    @Override
    protected boolean mayBeMisread() {
        return oddRanks != 0 || leftOnLine % (piles * depth) != 0;
    }

    @Override
    protected Deal readInput() {
        byte[] cards = new byte[piles * depth];
        long firstLine = source.line();
        long seen = 0;
        int repeated = Cards.UNKNOWN;
        long repeatedLine = 0;
        oddRanks = 0;
        for (int i = 0; i < cards.length; i++) {
            if (skipToContent() == TextSource.END) {
                requireLayout(firstLine, 0);
                throw new BadInputException(
                        source.name(),
                        firstLine,
                        "the last deal is short: it has " + i + " of " + cards.length + " cards (" + shape() + ")");
            }
            lineLengths.cardOn(source.line());
            int card = readCard();
            if ((seen & (1L << card)) != 0 && repeated == Cards.UNKNOWN) {
                repeated = card;
                repeatedLine = source.line();
            }
            seen |= 1L << card;
            oddRanks ^= 1 << (card / Cards.SUITS);
            cards[i] = (byte) card;
        }
        leftOnLine = leftOnLine > cards.length
                ? leftOnLine - cards.length
                : wordsOf(source.peekLine()).size();
        requireLayout(firstLine, leftOnLine);
        if (repeated != Cards.UNKNOWN && (oddRanks != 0 || !warnedOfRepeat) && !isDealtEvenly(cards)) {
            judgeRepeat(repeatedLine, "the card " + Cards.name(repeated) + " is repeated in its deal");
        }
        return new Deal(piles, depth, cards);
    }

    private void requireLayout(long line, int left) {
        lineLengths.contradiction(left).ifPresent(cause -> {
            throw new BadInputException(source.name(), line, cause);
        });
    }

    private void judgeRepeat(long line, String repeat) {
        if (oddRanks != 0) {
            throw new BadInputException(
                    source.name(),
                    line,
                    repeat + ", and a rank has an odd number of cards: a card is mistyped, or the shape is not "
                            + shape());
        }
        warnedOfRepeat = true;
        warn(line, repeat + "; deals are solved as given");
    }

    private String shape() {
        return piles + " piles of " + depth + "; --piles and --depth set the shape";
    }

    /**
     * A deal of few ranks must repeat cards. It was meant so if it uses every card of its ranks about equally often.
     */
    private static boolean isDealtEvenly(byte[] cards) {
        int[] ofCard = new int[Deal.RANKS * Cards.SUITS];
        int[] ofRank = new int[Deal.RANKS];
        for (byte card : cards) {
            ofCard[card]++;
            ofRank[card / Cards.SUITS]++;
        }
        IntSummaryStatistics perRank =
                Arrays.stream(ofRank).filter(count -> count > 0).summaryStatistics();
        IntSummaryStatistics perCard = IntStream.range(0, ofCard.length)
                .filter(card -> ofRank[card / Cards.SUITS] > 0)
                .map(card -> ofCard[card])
                .summaryStatistics();
        boolean inPairs = Arrays.stream(ofRank).allMatch(count -> count % 2 == 0);
        return perRank.getMax() - perRank.getMin() <= (inPairs ? 2 : 1) && perCard.getMax() - perCard.getMin() <= 1;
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
