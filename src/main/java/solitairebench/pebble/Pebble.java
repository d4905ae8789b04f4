package solitairebench.pebble;

import java.util.List;
import java.util.function.Consumer;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Workload;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** Pebble Solitaire. Internal. */
public final class Pebble implements Puzzle<Board> {
    public static final String NAME = "pebble";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "Pebble Solitaire";
    }

    @Override
    public String rules() {
        return "A board is a row of cavities, on which a pebble may jump over its neighbour into an empty cavity and"
                + " so remove it. A solver finds the fewest pebbles that can remain.";
    }

    @Override
    public String inputNoun() {
        return "board";
    }

    @Override
    public Class<Board> inputType() {
        return Board.class;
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
    public boolean sharesMemo() {
        return true;
    }

    @Override
    public List<Workload<Board>> workloads() {
        return PebbleWorkloads.all();
    }
}
