package solitairebench.patience.solvers;

import java.util.Arrays;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/**
 * Pushes probability forward, one level of the game at a time. A position is its set of exposed cards, so
 * two shifts find all its moves ({@link MoveWords}) and one XOR makes a move.
 *
 * <p>Only two levels exist at once, and they stay in the cache. Positions that must win ({@link SafeCards}) are not
 * followed, nor moves that must lose ({@link Pairings}). For the latter, a position carries the moves that conflict
 * with no move on a path to it. Any one path will do: a continuation that loses after it loses after all, since the
 * future depends only on the position. Pick this strategy for any deal from a real deck.
 */
final class Sweep implements Solver<Deal> {
    /** Probabilities are fixed-point, which makes adding them a single instruction on a {@code long[]}. */
    private static final long CERTAIN = 1L << 61;

    private static final long[] RECIPROCALS = new long[32];

    /** Sixteen piles that show four whole ranks. */
    private static final int MOST_MOVES = 24;

    // The words of an entry, in the level and in the queue.
    private static final int POSITION = 0;
    private static final int PROBABILITY = 1;
    private static final int MOVES = 2;
    private static final int VIABLE = 3;
    private static final int ENTRY = 4;

    static {
        for (int choices = 1; choices < RECIPROCALS.length; choices++) {
            RECIPROCALS[choices] = Long.MAX_VALUE / choices;
        }
    }

    private final CardBits cards = new CardBits();
    private final Pairings pairings = new Pairings();
    private final SafeCards safeCards = new SafeCards();
    private final long[] effects = new long[MoveWords.EFFECTS];
    private final long[] overflowEffects = new long[MoveWords.EFFECTS];

    /** The positions being reached. Reading them out leaves zeros. */
    private long[] level = new long[ENTRY * 2048];

    /**
     * By hash, where in the level a position was last put. It never probes and is never cleared: a stale entry is
     * seen to be wrong, and a position that was forgotten is listed twice, which splits its probability but loses none.
     */
    private int[] index = new int[level.length / 2];

    /** The positions being left, each with its moves and the probability that one move carries. */
    private long[] queue = new long[ENTRY * 256];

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
        MoveWords.listEffects(overflowEffects, MoveWords.RANKS, cards, pairings);
        long unsafe = MoveWords.positionOf(safeCards.findUnsafe(deal, cards));
        boolean overflows = cards.ranks >>> MoveWords.RANKS != 0;
        won = 0;
        level[POSITION] = cards.start;
        level[PROBABILITY] = CERTAIN;
        level[VIABLE] = MoveWords.of(viable);
        for (int size = ENTRY; size > 0; ) {
            reserveQueue(size);
            size = nextLevel(queueMoves(size, unsafe, overflows ? queueOverflowMoves(size, unsafe, viable) : 0));
        }
        return Math.min(1, (double) won / CERTAIN);
    }

    /** Empties the level into the queue. Masks stand in for branches that no processor could predict. */
    private int queueMoves(int size, long unsafe, int start) {
        long[] reached = level;
        long[] entries = queue;
        int end = start;
        long wins = won;
        for (int slot = 0; slot < size; slot += ENTRY) {
            long viable = reached[slot + VIABLE];
            long position = reached[slot + POSITION];
            long probability = reached[slot + PROBABILITY];
            reached[slot + POSITION] = 0;
            reached[slot + PROBABILITY] = 0;
            if ((position & unsafe) == 0) {
                wins += probability;
                continue;
            }
            long choices = MoveWords.among(position);
            long moves = choices & viable;
            entries[end + VIABLE] = viable;
            entries[end + POSITION] = position;
            // A losing move still counts among the player's choices.
            entries[end + PROBABILITY] = share(probability, Long.bitCount(choices));
            entries[end + MOVES] = moves;
            end += ENTRY & (int) allOnesIfAny(moves);
        }
        won = wins;
        return end;
    }

    /** Makes the moves of ranks past the tenth in advance, and leaves each position the rest of its probability. */
    private int queueOverflowMoves(int size, long unsafe, long viablePairings) {
        long viable = MoveWords.of(viablePairings >>> MoveWords.RANKS);
        int end = 0;
        for (int slot = 0; slot < size; slot += ENTRY) {
            long position = level[slot + POSITION];
            long choices = MoveWords.amongOverflow(position) & allOnesIfAny(position & unsafe);
            if (choices == 0) {
                continue;
            }
            reserveQueue(end + size);
            long probability = level[slot + PROBABILITY];
            long share = share(probability, Long.bitCount(choices) + Long.bitCount(MoveWords.among(position)));
            level[slot + PROBABILITY] = Math.max(0, probability - share * Long.bitCount(choices));
            for (long moves = choices & viable; moves != 0; moves &= moves - 1, end += ENTRY) {
                int move = Long.numberOfTrailingZeros(moves);
                queue[end + POSITION] = position ^ overflowEffects[move];
                queue[end + PROBABILITY] = share;
                queue[end + VIABLE] = level[slot + VIABLE] & overflowEffects[MoveWords.ALLOWS + move];
                queue[end + MOVES] = 1L << MoveWords.STAY;
            }
        }
        return end;
    }

    /** Takes as much of the queue at a time as the level surely has room for, and returns the level's size. */
    private int nextLevel(int end) {
        int size = 0;
        for (int from = 0, to; from < end; from = to) {
            if (size > level.length / 2) {
                growLevel();
            }
            to = Math.min(end, from + ENTRY * ((level.length - size) / (ENTRY * MOST_MOVES)));
            size = makeMoves(from, to, size);
        }
        return size;
    }

    /** Makes the moves in one flat loop, as the end of a loop for each position would be mispredicted. */
    private int makeMoves(int from, int to, int size) {
        long[] reached = level;
        long[] entries = queue;
        long[] effect = effects;
        int[] slots = index;
        int free = size;
        long moves = entries[from + MOVES];
        for (int at = from; at < to; ) {
            long nextMoves = entries[at + ENTRY + MOVES];
            long position = entries[at + POSITION];
            long viable = entries[at + VIABLE];
            long share = entries[at + PROBABILITY];
            int move = Long.numberOfTrailingZeros(moves);
            moves &= moves - 1;
            long finished = allOnesIfNone(moves);
            moves |= nextMoves & finished;
            at += ENTRY & (int) finished;

            // The JIT drops the bounds check of an index that is masked by the length.
            viable &= effect[(MoveWords.ALLOWS + move) & (effect.length - 1)];
            position ^= effect[move & (effect.length - 1)];
            int hash = (int) ((position * 0x9E3779B97F4A7C15L) >>> 44) & (slots.length - 1);
            int slot = slots[hash];
            int isNew = (int) allOnesIfAny(reached[slot + POSITION] ^ position);
            slot ^= (slot ^ free) & isNew;
            free += ENTRY & isNew;
            slots[hash] = slot;
            reached[slot + VIABLE] = viable;
            reached[slot + POSITION] = position;
            reached[slot + PROBABILITY] += share;
        }
        return free;
    }

    private void growLevel() {
        int words = 2 * level.length;
        enlarge(words + words / 4, () -> {
            level = Arrays.copyOf(level, words);
            index = new int[words / 2];
        });
    }

    /** Leaves room to spare for one position's overflow moves, and for reading one entry ahead. */
    private void reserveQueue(int needed) {
        int words = needed + ENTRY * (MOST_MOVES + 1);
        if (words > queue.length) {
            enlarge(2 * words, () -> queue = Arrays.copyOf(queue, 2 * words));
        }
    }

    private void enlarge(int newWords, Runnable allocation) {
        try {
            Budget.allocate(
                    Long.BYTES * ((long) newWords + level.length + index.length / 2 + queue.length), allocation);
        } catch (GaveUpException e) {
            Arrays.fill(level, 0);
            throw e;
        }
    }

    /** Divides, rounding to the nearest. */
    private static long share(long probability, int choices) {
        return Math.multiplyHigh(2 * probability + choices, RECIPROCALS[choices & (RECIPROCALS.length - 1)]);
    }

    private static long allOnesIfAny(long bits) {
        return -bits >> 63;
    }

    private static long allOnesIfNone(long bits) {
        return (bits - 1) >> 63;
    }
}
