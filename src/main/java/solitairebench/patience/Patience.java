package solitairebench.patience;

import java.util.List;
import java.util.function.Consumer;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.Workload;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** Double Patience, reading deals of one shape. Internal. */
public record Patience(int piles, int depth) implements ContestPuzzle<Deal> {
    public static final String NAME = "patience";
    public static final Patience STANDARD = new Patience(Deal.STANDARD_PILES, Deal.STANDARD_DEPTH);

    private static final About ABOUT = new About(
            NAME,
            "Double Patience",
            "A deal is a layout of cards in piles, and a player keeps removing a random pair of top cards of equal"
                    + " rank. A solver finds the probability of removing them all.",
            "deal",
            false);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public Class<PatienceStrategy> pluginType() {
        return PatienceStrategy.class;
    }

    @Override
    public InputReader<Deal> reader(TextSource source, Consumer<String> warnings) {
        return new DealReader(source, piles, depth, warnings);
    }

    @Override
    public String header(long count) {
        return "";
    }

    @Override
    public String write(Deal deal) {
        return deal.toText("\n") + "\n";
    }

    @Override
    public Deal parse(String line) {
        return Deal.parse(line);
    }

    @Override
    public String format(double answer) {
        return Probabilities.format(answer);
    }

    @Override
    public String sizeOf(Deal deal) {
        return deal.piles() + "x" + deal.depth();
    }

    @Override
    public double tableSize(Deal deal) {
        return Moves.tableSize(deal);
    }

    @Override
    public List<Workload<Deal>> workloads() {
        return PatienceWorkloads.all();
    }
}
