package solitairebench.patience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import solitairebench.text.Printable;

/** An immutable Double Patience layout: piles of equal depth, with any mix of ranks. */
public final class Deal {
    public static final int MAX_PILES = 16;
    public static final int MAX_DEPTH = 15;
    public static final int RANKS = 13;
    public static final int STANDARD_PILES = 9;
    public static final int STANDARD_DEPTH = 4;

    private final int piles;
    private final int depth;
    private final byte[] cards;

    /** Takes ownership of {@code cards}: pile by pile, bottom card first. */
    Deal(int piles, int depth, byte[] cards) {
        this.piles = piles;
        this.depth = depth;
        this.cards = cards;
    }

    /**
     * A deal from ranks 0 (two) to 12 (ace), pile by pile, bottom card first. Suits play no part and are dealt in turn.
     *
     * @throws IllegalArgumentException if the shape or a rank is out of range, or the ranks do not fill the shape
     */
    public static Deal ofRanks(int piles, int depth, int... ranks) {
        byte[] cards = new byte[ranks.length];
        int[] seen = new int[RANKS];
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] < 0 || ranks[i] >= RANKS) {
                throw new IllegalArgumentException("a rank is 0 to 12, not " + ranks[i]);
            }
            cards[i] = (byte) (ranks[i] * Cards.SUITS + seen[ranks[i]]++ % Cards.SUITS);
        }
        return checked(piles, depth, cards);
    }

    /**
     * Reads piles such as {@code "AS 9S / 9C AH"}, split by slashes or line breaks, bottom card first. Thirty-six cards
     * with no split are the standard nine piles of four.
     *
     * @throws IllegalArgumentException on an unknown card, uneven piles or a shape out of range
     */
    public static Deal parse(String text) {
        List<List<String>> piles = new ArrayList<>();
        for (String pile : split(text, "/\r\n")) {
            if (!pile.isBlank()) {
                piles.add(split(pile.strip(), " \t\f\u000B,"));
            }
        }
        int depth = piles.isEmpty() ? 0 : piles.get(0).size();
        byte[] cards = new byte[piles.size() * depth];
        int dealt = 0;
        for (List<String> pile : piles) {
            if (pile.size() != depth) {
                throw new IllegalArgumentException("piles of " + depth + " and " + pile.size() + " cards are mixed");
            }
            for (String word : pile) {
                int card = Cards.parse(word);
                if (card == Cards.UNKNOWN) {
                    throw new IllegalArgumentException("unknown card " + Printable.quoted(word) + ": " + Cards.HINT);
                }
                cards[dealt++] = (byte) card;
            }
        }
        boolean standard = piles.size() == 1 && depth == STANDARD_PILES * STANDARD_DEPTH;
        return standard ? checked(STANDARD_PILES, STANDARD_DEPTH, cards) : checked(piles.size(), depth, cards);
    }

    /** Every fork reads its deals through here, and regular expressions would keep its JIT busy for a while. */
    private static List<String> split(String text, String separators) {
        List<String> parts = new ArrayList<>();
        for (var tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
            parts.add(tokens.nextToken());
        }
        return parts;
    }

    private static Deal checked(int piles, int depth, byte[] cards) {
        if (piles < 1 || piles > MAX_PILES || depth < 1 || depth > MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a deal has 1 to 16 piles of 1 to 15 cards, not " + piles + " of " + depth);
        }
        if (cards.length != piles * depth) {
            throw new IllegalArgumentException(cards.length + " cards do not make " + piles + " piles of " + depth);
        }
        return new Deal(piles, depth, cards);
    }

    public int piles() {
        return piles;
    }

    public int depth() {
        return depth;
    }

    /** The rank, 0 (two) to 12 (ace), of a card. Row 0 is the bottom of the pile. */
    public int rank(int pile, int row) {
        return cards[pile * depth + Objects.checkIndex(row, depth)] >> 2;
    }

    String toText(String betweenPiles) {
        var text = new StringBuilder();
        for (int i = 0; i < cards.length; i++) {
            if (i > 0) {
                text.append(i % depth == 0 ? betweenPiles : " ");
            }
            text.append(Cards.name(cards[i]));
        }
        return text.toString();
    }

    /** One line that {@link #parse} reads back. */
    @Override
    public String toString() {
        return toText(" / ");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deal deal && depth == deal.depth && Arrays.equals(cards, deal.cards);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(cards) + depth;
    }
}
