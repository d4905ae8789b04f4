package solitairebench.patience;

/** A card is {@code rank * 4 + suit}. */
final class Cards {
    static final int SUITS = 4;
    static final int UNKNOWN = -1;
    static final String HINT = "a card is a rank (2-9, T or 10, J, Q, K, A) and a suit (S, C, D, H)";

    private static final String RANK_LETTERS = "23456789TJQKA";
    private static final String SUIT_LETTERS = "SCDH";
    private static final String SUIT_SYMBOLS = "♠♣♦♥♤♧♢♡";
    private static final byte[] RANK_OF = lookup(RANK_LETTERS);
    private static final byte[] SUIT_OF = lookup(SUIT_LETTERS);

    private Cards() {}

    /** The card that a word names, or {@link #UNKNOWN}. */
    static int parse(char[] word, int length) {
        boolean ten = length == 3 && word[0] == '1' && word[1] == '0';
        if (length != 2 && !ten) {
            return UNKNOWN;
        }
        char rankLetter = ten ? 'T' : word[0];
        char suitLetter = word[length - 1];
        int rank = rankLetter < RANK_OF.length ? RANK_OF[rankLetter] : UNKNOWN;
        int suit = suitLetter < SUIT_OF.length ? SUIT_OF[suitLetter] : SUIT_SYMBOLS.indexOf(suitLetter) % SUITS;
        return rank < 0 || suit < 0 ? UNKNOWN : rank * SUITS + suit;
    }

    static int parse(String word) {
        return parse(word.toCharArray(), word.length());
    }

    static String name(int card) {
        return "" + RANK_LETTERS.charAt(card / SUITS) + SUIT_LETTERS.charAt(card % SUITS);
    }

    private static byte[] lookup(String letters) {
        byte[] indexOf = new byte[128];
        for (int c = 0; c < indexOf.length; c++) {
            indexOf[c] = (byte) letters.indexOf(Character.toUpperCase(c));
        }
        return indexOf;
    }
}
