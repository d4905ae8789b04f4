package solitairebench.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;

/** The {@code --piles} and {@code --depth} options. */
final class ShapeOptions {
    private static final String PILES = "--piles";
    private static final String DEPTH = "--depth";

    @Option(names = PILES, paramLabel = "N", description = "Piles in a deal, 1 to 16 (default: 9).")
    @Nullable
    Integer piles;

    @Option(names = DEPTH, paramLabel = "N", description = "Cards in a pile, 1 to 15 (default: 4).")
    @Nullable
    Integer depth;

    boolean isGiven() {
        return piles != null || depth != null;
    }

    Patience patience() {
        var shape =
                new Patience(piles == null ? Deal.STANDARD_PILES : piles, depth == null ? Deal.STANDARD_DEPTH : depth);
        BadInputException.requireRange(PILES, shape.piles(), 1, Deal.MAX_PILES);
        BadInputException.requireRange(DEPTH, shape.depth(), 1, Deal.MAX_DEPTH);
        return shape;
    }

    Suite<?> suite(String puzzle) {
        if (puzzle.equals(Patience.NAME)) {
            return Suite.patience(patience());
        }
        Suite<?> suite = Suite.named(puzzle);
        if (isGiven()) {
            throw new BadInputException("--piles and --depth apply only to patience");
        }
        return suite;
    }
}
