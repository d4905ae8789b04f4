package solitairebench.verify;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.pebble.Board;
import solitairebench.pebble.Pebble;
import solitairebench.pebble.PebbleWorkloads;
import solitairebench.strategy.Solver;

/** The right answers of Pebble Solitaire. */
public final class PebbleOracle implements Oracle<Board> {
    private static final int EXHAUSTIVE_LENGTH = 14;
    private static final int TYPICAL_LENGTH = 23;

    /** Trying every move takes time quadratic in the length, so a longer board is checked by its start. */
    private static final int LONGEST_FOR_MOVES = 2000;

    /** The samples of Kattis "Pebble Solitaire" (UVa 10651) and "Pebble Solitaire 2". */
    private static final List<KnownCase<Board>> JUDGE_SAMPLES = List.of(
            known("---oo-------", 1),
            known("-o--o-oo----", 2),
            known("-o----ooo---", 3),
            known("oooooooooooo", 12),
            known("oooooooooo-o", 1),
            known("---oo----------oo------", 2),
            known("-o--o-oo-----o--o-oo---", 4),
            known("-o----ooo----o----ooo--", 6),
            known("ooooooooooooooooooooooo", 23),
            known("oooooooooo-ooooooooooo-", 4));

    private final PebbleReference sharedReference = new PebbleReference();

    private static KnownCase<Board> known(String row, int answer) {
        return new KnownCase<>("judge", Board.parse(row), Integer.toString(answer), new Pebble()::format);
    }

    @Override
    public Reference<Board> newReference() {
        return new PebbleReference();
    }

    @Override
    public List<KnownCase<Board>> knownCases() {
        List<KnownCase<Board>> cases = new ArrayList<>(JUDGE_SAMPLES);
        for (String name : List.of("all-12", "leaning-pairs", "random-23", "long")) {
            cases.addAll(CaseFiles.read(new Pebble(), name));
        }
        return cases;
    }

    @Override
    public List<Board> samples(Random random) {
        List<Board> boards = new ArrayList<>();
        for (int length = 1; length <= EXHAUSTIVE_LENGTH; length++) {
            for (long mask = 0; mask < 1 << length; mask++) {
                boards.add(new Board(length, BitSet.valueOf(new long[] {mask})));
            }
        }
        for (int length : new int[] {17, 20, 32, 33}) {
            boards.add(PebbleWorkloads.randomBoard(random, length));
        }
        return boards;
    }

    /** Returns one set of pebbles with more and more room to its right. Those boards have the same bits. */
    @Override
    public List<Board> lookAlikes(Random random) {
        return Stream.of("oo", "oooo", "o-oo", "ooo-oooo", PebbleWorkloads.randomBoard(random, 8) + "oo")
                .flatMap(pebbles -> IntStream.range(0, 5).mapToObj(room -> Board.parse(pebbles + "-".repeat(room))))
                .toList();
    }

    @Override
    public synchronized Double exactAnswer(Board board) {
        return sharedReference.answer(board).orElseThrow();
    }

    @Override
    public Board disguise(Board board, Random random) {
        return Board.parse(new StringBuilder(board.toString()).reverse().toString());
    }

    @Override
    public List<Board> smaller(Board board) {
        if (board.length() == 1 || board.length() > Long.SIZE) {
            return List.of();
        }
        return IntStream.range(0, board.length())
                .mapToObj(cavity -> new StringBuilder(board.toString()).deleteCharAt(cavity))
                .map(row -> Board.parse(row.toString()))
                .toList();
    }

    @Override
    public Board typical(Random random, int smaller) {
        return PebbleWorkloads.randomBoard(random, TYPICAL_LENGTH - smaller);
    }

    @Override
    public int typicalSizes() {
        return TYPICAL_LENGTH;
    }

    @Override
    public List<Board> largeSamples(Random random) {
        return IntStream.of(64, 65, 127, 128, 129, 300, 1000)
                .mapToObj(length -> PebbleWorkloads.randomBoard(random, length))
                .toList();
    }

    /** No move lowers the answer, and unless the board is stuck some move keeps it. */
    @Override
    public Optional<String> brokenRule(Solver<Board> solver, Board board) {
        String row = board.toString().substring(0, Math.min(board.length(), LONGEST_FOR_MOVES));
        char[] cavities = row.toCharArray();
        double best = (double) row.chars().filter(cavity -> cavity == 'o').count();
        for (int over = 1; over + 1 < cavities.length; over++) {
            if (PebbleReference.canJumpOver(cavities, over)) {
                best = Math.min(best, solver.solve(Board.parse(new String(PebbleReference.jumpOver(cavities, over)))));
            }
        }
        double answer = solver.solve(Board.parse(row));
        return answer == best
                ? Optional.empty()
                : Optional.of("it answers " + answer + ", but by its own answers the best first move leaves " + best);
    }
}
