package solitairebench.patience.tuned.sweep;

import static solitairebench.patience.tuned.sweep.SweepMemory.LEVEL;
import static solitairebench.patience.tuned.sweep.SweepMemory.MAIN_TABLE;
import static solitairebench.patience.tuned.sweep.SweepMemory.OVERFLOW_TABLE;

import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.strategy.Solver;

/**
 * Pushes probability forward, one level of the game at a time. A position is its set of exposed cards, so two shifts
 * find all its moves ({@link MoveWords}) and one XOR makes a move.
 *
 * <p>Only two levels exist at once, and they stay in the cache. Positions that must win ({@link SafeCards}) are not
 * followed, nor moves that change nothing ({@link IdlePairs}) or must lose ({@link Pairings}). For the last, a position
 * carries its open moves: those that conflict with no move on a path to it. Any one path will do: a continuation that
 * loses after it loses after all, since the future depends only on the position. Pick this strategy for any deal from a
 * real deck.
 *
 * <p>The loops use masks where they would branch, and so rely on these invariants:
 *
 * <ul>
 *   <li>Past the end of the level, every position and probability is 0, so a new entry is added to like an old one.
 *   <li>The position 0, the cleared table, therefore equals a free entry. It is never reached, since the position
 *       before it is safe.
 *   <li>No word has its top bit set, so {@link #allOnesIfAny} and {@link #allOnesIfNone} can go by the sign.
 *   <li>Every entry of the queue has a move, and one entry past its end can be read.
 *   <li>The level has room for every move of the part of the queue that {@link #makeMoves} is given.
 * </ul>
 */
public final class Sweep implements Solver<Deal> {
    /** Probabilities are fixed-point, which makes adding them a single instruction on a {@code long[]}. */
    private static final long CERTAIN = 1L << 61;

    private static final long[] RECIPROCALS = new long[32];

    /** Sixteen piles that show four whole ranks. */
    private static final int MOST_MOVES = 24;

    // The words of an entry. In the queue, the probability is what one of its moves carries.
    private static final int POSITION = 0;
    private static final int PROBABILITY = 1;
    private static final int MOVES = 2;
    private static final int OPEN = 3;
    private static final int ENTRY = 4;

    static {
        for (int choices = 1; choices < RECIPROCALS.length; choices++) {
            RECIPROCALS[choices] = Long.MAX_VALUE / choices;
        }
    }

    private final CardBits cards = new CardBits();
    private final Pairings pairings = new Pairings();
    private final SafeCards safeCards = new SafeCards();
    private final SweepMemory memory = new SweepMemory();

    private long unsafe;
    private long idlePairs;
    private long won;

    public static Optional<String> declines(Deal deal) {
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
        if (!cards.load(deal)) {
            throw new IllegalArgumentException(declines(deal).orElseThrow());
        }
        long viable = pairings.findViable(cards);
        if (viable == 0) {
            return 0;
        }
        long[] words = memory.words;
        unsafe = MoveWords.positionOf(safeCards.findUnsafe(deal, cards));
        idlePairs = IdlePairs.find(cards, MoveWords.of(viable));
        MoveTable.fill(words, MAIN_TABLE, 0, cards, pairings, idlePairs);
        MoveTable.fill(words, OVERFLOW_TABLE, MoveWords.PLANE, cards, pairings, idlePairs);
        IdlePairs.endWithTwins(words, MAIN_TABLE, idlePairs);
        boolean overflows = cards.ranks >>> MoveWords.PLANE != 0;
        won = 0;
        words[LEVEL + POSITION] = cards.start;
        words[LEVEL + PROBABILITY] = CERTAIN;
        words[LEVEL + OPEN] = MoveWords.of(viable);
        for (int levelEnd = LEVEL + ENTRY; levelEnd > LEVEL; ) {
            int queued = overflows ? queueOverflowMoves(levelEnd, viable) : 0;
            levelEnd = nextLevel(queueMoves(levelEnd, queued));
        }
        return Math.min(1, (double) won / CERTAIN);
    }

    /**
     * Empties the level into the queue, and returns the queue's size. Masks stand in for branches that no processor
     * could predict.
     */
    private int queueMoves(int levelEnd, int queued) {
        // The level starts past zero, which leaves room to read one entry beyond the queue.
        memory.reserveQueue(queued + levelEnd);
        long[] words = memory.words;
        int end = memory.queue() + queued;
        long wins = won;
        long unsafe = this.unsafe;
        long idlePairs = this.idlePairs;
        for (int slot = LEVEL; slot < levelEnd; slot += ENTRY) {
            long open = words[slot + OPEN];
            long position = words[slot + POSITION];
            long probability = words[slot + PROBABILITY];
            words[slot + POSITION] = 0;
            words[slot + PROBABILITY] = 0;
            if ((position & unsafe) == 0) {
                wins += probability;
                continue;
            }
            long choices = IdlePairs.choices(position, open, idlePairs);
            long moves = choices & open;
            words[end + OPEN] = open;
            words[end + POSITION] = position;
            // A losing move still counts among the player's choices.
            words[end + PROBABILITY] = share(probability, Long.bitCount(choices));
            words[end + MOVES] = moves;
            end += ENTRY & (int) allOnesIfAny(moves);
        }
        won = wins;
        return end - memory.queue();
    }

    /** Makes the moves of ranks past the tenth in advance, and leaves each position the rest of its probability. */
    private int queueOverflowMoves(int levelEnd, long viable) {
        long openOverflow = MoveWords.of(viable >>> MoveWords.PLANE);
        int queued = 0;
        for (int slot = LEVEL; slot < levelEnd; slot += ENTRY) {
            long position = memory.words[slot + POSITION];
            long choices = MoveWords.amongOverflow(position) & allOnesIfAny(position & unsafe);
            if (choices == 0) {
                continue;
            }
            memory.reserveQueue(queued + ENTRY * MOST_MOVES);
            long[] words = memory.words;
            long open = words[slot + OPEN];
            long probability = words[slot + PROBABILITY];
            int others = Long.bitCount(IdlePairs.choices(position, open, idlePairs));
            long share = share(probability, Long.bitCount(choices) + others);
            words[slot + PROBABILITY] = Math.max(0, probability - share * Long.bitCount(choices));
            for (long moves = choices & openOverflow; moves != 0; moves &= moves - 1, queued += ENTRY) {
                int effect = OVERFLOW_TABLE + Long.numberOfTrailingZeros(moves);
                int end = memory.queue() + queued;
                words[end + POSITION] = position ^ words[effect];
                words[end + PROBABILITY] = share;
                words[end + OPEN] = open & words[effect + MoveTable.KEEPS_OPEN];
                words[end + MOVES] = 1L << MoveWords.STAY;
            }
        }
        return queued;
    }

    /** Takes as much of the queue at a time as the level surely has room for, and returns where the level ends. */
    private int nextLevel(int queued) {
        int levelEnd = LEVEL;
        for (int from = 0, to; from < queued; from = to) {
            if (memory.queue() - levelEnd < memory.queue() / 8) {
                memory.grow();
            }
            int queue = memory.queue();
            to = Math.min(queued, from + ENTRY * ((queue - levelEnd) / (ENTRY * MOST_MOVES)));
            levelEnd = makeMoves(queue + from, queue + to, levelEnd);
        }
        return levelEnd;
    }

    /** Makes the moves in one flat loop, as the end of a loop for each position would be mispredicted. */
    private int makeMoves(int from, int to, int levelEnd) {
        long[] words = memory.words;
        int[] index = memory.index;
        int free = levelEnd;
        long moves = words[from + MOVES];
        for (int at = from; at < to; ) {
            int move = Long.numberOfTrailingZeros(moves);
            // The JIT drops the bounds check of an index that is masked by the length.
            long position = words[at + POSITION] ^ words[(MAIN_TABLE + move) & (words.length - 1)];
            // The loads below come before the stores, which the JIT must assume could change them.
            long open = words[at + OPEN] & words[(MAIN_TABLE + MoveTable.KEEPS_OPEN + move) & (words.length - 1)];
            long share = words[at + PROBABILITY];
            long following = words[at + ENTRY + MOVES];
            int hash = (int) ((position * 0x9E3779B97F4A7C15L) >>> 44) & (index.length - 1);
            int slot = index[hash];
            int isNew = (int) allOnesIfAny(words[slot + POSITION] ^ position);
            slot ^= (slot ^ free) & isNew;
            free += ENTRY & isNew;
            index[hash] = slot;
            words[slot + OPEN] = open;
            words[slot + POSITION] = position;
            words[slot + PROBABILITY] += share;

            moves &= moves - 1;
            long finished = allOnesIfNone(moves);
            moves |= following & finished;
            at += ENTRY & (int) finished;
        }
        return free;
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
