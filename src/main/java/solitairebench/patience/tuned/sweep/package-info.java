/**
 * The {@code sweep} strategy. Internal. Read {@link solitairebench.patience.tuned.sweep.Sweep} after this page.
 *
 * <h2>Words</h2>
 *
 * <p>The four cards of a rank are numbered 0 to 3 as they are dealt, and each rank has a <em>place</em>: 0 for aces, 1
 * for kings, and so on. A <em>position</em> is the set of cards on top of the piles. A <em>pairing</em> is one of the
 * three ways to split a rank into two pairs, which are each other's <em>twins</em>. A pairing is <em>viable</em> unless
 * the deal alone rules it out. A move is <em>open</em> if its pairing is viable and agrees with the moves made so far.
 *
 * <h2>Bits</h2>
 *
 * <p>Everything is a {@code long}, drawn here with bit 0 on the right. Within a lane, a plane or a strip, a rank's bit
 * is its place.
 *
 * <pre>
 * cards (CardBits), in lanes of 16 bits:
 *   |     card 3     |     card 2     |     card 1     |     card 0     |
 *
 * pairings (Pairings), in the same lanes, by the partner of card 0:
 *   |   0-3 and 1-2  |   0-2 and 1-3  |   0-1 and 2-3  |                |
 *
 * a position (MoveWords), in planes of 10 bits, and strips of 3 for the ranks past the tenth:
 *   |  |3|2|1|0|  card 0  |  card 3  |  card 2  |  card 1  |  card 0  |
 *
 * moves (MoveWords), in the same planes:
 *   |  |  1-3  |    0-2   |    3-0   |    2-3   |    1-2   |    0-1   |
 * </pre>
 *
 * <p>Card 0 has two planes, so that {@code position & position >>> 10} gives the lower four planes of moves at once.
 *
 * <h2>A small deal</h2>
 *
 * <pre>
 *   top      K0  A1  A3  K3
 *   bottom   A0  K1  A2  K2
 * </pre>
 *
 * <p>A2 and A3 share a pile, so the pairing 0-1 and 2-3 is not viable for aces, nor likewise for kings. The bottom row
 * and K0 are <em>safe</em>: once only they are left, the game is won whatever the player does.
 *
 * <pre>
 *   level  position      probability  what happens
 *   0      K0 A1 A3 K3   1            two moves, A1-A3 and K3-K0, carry 1/2 each
 *   1      K0 K1 A2 K3   1/2          three moves carry 1/6 each; K0-K1 is not open, so its share is dropped
 *          A0 A1 A3 K2   1/2          the same, and A0-A1 is dropped
 *   2      A0 K1 A2 K2   1/6 + 1/6    reached from both; all safe, so won
 *          K0 A2 K2      1/6          all safe, so won
 *          A1 A2 K2      1/6          one move
 *   3      K1 K2         1/6          won
 * </pre>
 *
 * <p>The wins add up to 2/3.
 */
@NullMarked
package solitairebench.patience.tuned.sweep;

import org.jspecify.annotations.NullMarked;
