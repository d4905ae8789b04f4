package solitairebench.pebble;

import java.util.List;
import java.util.function.Consumer;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.Workload;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** Pebble Solitaire. Internal. */
public final class Pebble implements ContestPuzzle<Board> {
    public static final String NAME = "pebble";

    private static final About ABOUT = new About(
            NAME,
            "Pebble Solitaire",
            "A board is a row of cavities, on which a pebble may jump over its neighbour into an empty cavity and"
                    + " so remove it. A solver finds the fewest pebbles that can remain.",
            "board",
            true);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public Class<PebbleStrategy> pluginType() {
        return PebbleStrategy.class;
    }

    @Override
    public InputReader<Board> reader(TextSource source, Consumer<String> warnings) {
        return new BoardReader(source, warnings);
    }

    @Override
    public String header(long count) {
        return count + "\n";
    }

    @Override
    public String write(Board board) {
        return board + "\n";
    }

    @Override
    public Board parse(String line) {
        return Board.parse(line);
    }

    @Override
    public String format(double answer) {
        if (answer < 0 || answer != Math.rint(answer)) {
            throw new IllegalArgumentException(answer + " is not a number of pebbles");
        }
        return Long.toString((long) answer);
    }

    @Override
    public String sizeOf(Board board) {
        return Integer.toString(board.length());
    }

    @Override
    public double tableSize(Board board) {
        return Math.scalb(1.0, board.length());
    }

    @Override
    public List<Workload<Board>> workloads() {
        return PebbleWorkloads.all();
    }
}
