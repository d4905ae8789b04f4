package solitairebench.patience.solvers;

import java.util.Arrays;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/**
 * Pushes probability forward, one level of the game at a time. A position is its set of exposed cards
 * ({@link CardBits}), so a few shifts find all its moves ({@link MoveWords}) and one XOR makes a move.
 *
 * <p>Only two levels exist at once, and they stay in the cache. Positions that must win ({@link SafeCards}) are not
 * followed, nor moves that must lose ({@link Pairings}). For the latter, a position carries the moves that conflict
 * with no move on a path to it. Any one path will do: a continuation that loses after it loses after all, since the
 * future depends only on the position. Pick this strategy for any deal from a real deck.
 */
final class Sweep implements Solver<Deal> {
    /** Probabilities are fixed-point, which makes adding them a single instruction on a {@code long[]}. */
    private static final long CERTAIN = 1L << 62;

    private static final double[] RECIPROCALS = new double[Long.SIZE + Long.SIZE];
    private static final int MIN_SLOTS = 1 << 11;
    private static final int CROWDED = -1;

    // The words of an entry, in the table and in the queue.
    private static final int POSITION = 0;
    private static final int PROBABILITY = 1;
    private static final int MOVES = 2;
    private static final int VIABLE = 3;
    private static final int ENTRY = 4;

    static {
        for (int choices = 1; choices < RECIPROCALS.length; choices++) {
            RECIPROCALS[choices] = 1.0 / choices;
        }
    }

    private final CardBits cards = new CardBits();
    private final Pairings pairings = new Pairings();
    private final SafeCards safeCards = new SafeCards();
    private final long[] effects = new long[MoveWords.EFFECTS];
    private final long[] overflowEffects = new long[MoveWords.EFFECTS];

    /** An open hash table of the level being reached. Reading it out empties it. */
    private long[] table = new long[ENTRY * MIN_SLOTS];

    private int[] usedSlots = new int[MIN_SLOTS + 1];

    /** The positions being left, each with its moves and the probability that one move carries. */
    private long[] queue = new long[ENTRY * MIN_SLOTS];

    private long won;

    static Optional<String> declines(Deal deal) {
        int[] counts = new int[Deal.RANKS];
        for (int pile = 0; pile < deal.piles(); pile++) {
            for (int row = 0; row < deal.depth(); row++) {
                counts[deal.rank(pile, row)]++;
            }
        }
        for (int count : counts) {
            if (count != 0 && count != 4) {
                return Optional.of("it needs four cards to a rank, and one rank has " + count);
            }
        }
        return Optional.empty();
    }

    @Override
    public double solve(Deal deal) {
        cards.load(deal);
        long viable = pairings.findViable(cards);
        if (viable == 0) {
            return 0;
        }
        MoveWords.listEffects(effects, 0, cards, pairings);
        MoveWords.listEffects(overflowEffects, MoveWords.CARDS, cards, pairings);
        long unsafe = safeCards.findUnsafe(deal, cards);
        won = 0;
        table[POSITION] = cards.exposed;
        table[PROBABILITY] = CERTAIN;
        table[VIABLE] = MoveWords.of(viable);
        usedSlots[0] = 0;
        boolean overflows = cards.ranks >>> MoveWords.CARDS != 0;
        for (int positions = 1; positions > 0; ) {
            reserveQueue(positions);
            int end = queueMoves(positions, unsafe, overflows ? queueOverflowMoves(positions, unsafe, viable) : 0);
            for (positions = makeMoves(end); positions == CROWDED; positions = makeMoves(end)) {
                growTable();
            }
        }
        return Math.min(1, (double) won / CERTAIN);
    }

    /** Empties the table into the queue. Masks stand in for branches that no processor could predict. */
    private int queueMoves(int positions, long unsafe, int start) {
        long[] slots = table;
        long[] entries = queue;
        int end = start;
        long wins = won;
        // The mask keeps the JIT from unrolling a loop that is too short to gain from it.
        for (int i = 0; i < positions; i = (i + 1) & Integer.MAX_VALUE) {
            int slot = usedSlots[i];
            long viable = slots[slot + VIABLE];
            long position = slots[slot + POSITION];
            long probability = slots[slot + PROBABILITY];
            slots[slot + POSITION] = 0;
            slots[slot + PROBABILITY] = 0;
            entries[end + VIABLE] = viable;
            entries[end + POSITION] = position;

            long choices = MoveWords.among(position);
            // A losing move still counts among the player's choices.
            entries[end + PROBABILITY] = share(probability, Long.bitCount(choices));
            long undecided = allOnesIfAny(position & unsafe);
            long moves = choices & viable & undecided;
            wins += probability & ~undecided;
            entries[end + MOVES] = moves;
            end += ENTRY & (int) allOnesIfAny(moves);
        }
        won = wins;
        return end;
    }

    /** Makes the moves of ranks past the tenth in advance, and leaves each position the rest of its probability. */
    private int queueOverflowMoves(int positions, long unsafe, long viablePairings) {
        long viable = MoveWords.of(viablePairings >>> MoveWords.CARDS);
        int end = 0;
        for (int i = 0; i < positions; i++) {
            reserveQueue(end / ENTRY + positions);
            int slot = usedSlots[i];
            long position = table[slot + POSITION];
            long choices = (position & unsafe) == 0 ? 0 : MoveWords.among(position >>> MoveWords.CARDS);
            long probability = table[slot + PROBABILITY];
            long share = share(probability, Long.bitCount(choices) + Long.bitCount(MoveWords.among(position)));
            table[slot + PROBABILITY] = Math.max(0, probability - share * Long.bitCount(choices));
            for (long moves = choices & viable; moves != 0; moves &= moves - 1, end += ENTRY) {
                int move = Long.numberOfTrailingZeros(moves);
                queue[end + POSITION] = position ^ overflowEffects[move];
                queue[end + PROBABILITY] = share;
                queue[end + VIABLE] = table[slot + VIABLE] & overflowEffects[MoveWords.ALLOWS + move];
                queue[end + MOVES] = 1L << MoveWords.STAY;
            }
        }
        return end;
    }

    /** Makes every queued move in one flat loop. Returns how many positions they reach, or {@link #CROWDED}. */
    private int makeMoves(int end) {
        long[] slots = table;
        long[] entries = queue;
        long[] effect = effects;
        int[] used = usedSlots;
        int positions = 0;
        long moves = entries[MOVES];
        for (int at = 0; at < end; ) {
            long nextMoves = entries[at + ENTRY + MOVES];
            long position = entries[at + POSITION];
            long viable = entries[at + VIABLE];
            long share = entries[at + PROBABILITY];
            int move = Long.numberOfTrailingZeros(moves) & (Long.SIZE - 1);
            moves &= moves - 1;
            long finished = allOnesIfNone(moves);
            moves |= nextMoves & finished;
            at += ENTRY & (int) finished;

            viable &= effect[MoveWords.ALLOWS + move];
            position ^= effect[move];
            // A product's best bits are its highest; reversing its bytes brings them under any mask.
            int slot = (ENTRY * (int) Long.reverseBytes(position * 0x9E3779B97F4A7C15L)) & (slots.length - 1);
            long found = slots[slot + POSITION];
            // Positions of one level are never subsets of each other, so one test covers "free" and "the same".
            if ((found & ~position) != 0) {
                if (positions > used.length / 4) {
                    return CROWDED;
                }
                slot = probe(slot, position);
                found = slots[slot + POSITION];
            }
            slots[slot + VIABLE] = viable;
            slots[slot + PROBABILITY] += share;
            slots[slot + POSITION] = position;
            used[positions] = slot;
            positions -= (int) allOnesIfNone(found);
        }
        return positions;
    }

    private int probe(int taken, long position) {
        int slot = taken;
        do {
            slot = (slot + ENTRY) & (table.length - 1);
        } while ((table[slot + POSITION] & ~position) != 0);
        return slot;
    }

    private void growTable() {
        int words = 2 * table.length;
        enlarge(words, () -> {
            usedSlots = new int[words / ENTRY + 1];
            table = new long[words];
        });
    }

    /** Leaves room to spare for one position's overflow moves, and for reading one entry ahead. */
    private void reserveQueue(int entries) {
        int words = ENTRY * (entries + Long.SIZE);
        if (words > queue.length) {
            enlarge(2 * words, () -> queue = Arrays.copyOf(queue, 2 * words));
        }
    }

    private void enlarge(int newWords, Runnable allocation) {
        try {
            Budget.allocate(Long.BYTES * ((long) newWords + table.length + queue.length), allocation);
        } catch (GaveUpException e) {
            Arrays.fill(table, 0);
            throw e;
        }
    }

    private static long share(long probability, int choices) {
        return (long) (probability * RECIPROCALS[choices & (RECIPROCALS.length - 1)] + 0.5);
    }

    private static long allOnesIfAny(long bits) {
        return -bits >> 63;
    }

    private static long allOnesIfNone(long bits) {
        return (bits - 1) >> 63;
    }
}
