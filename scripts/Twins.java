import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.NullMarked;

/** Writes a plug-in whose true ratio is known: a built-in strategy, with some extra work. */
@NullMarked
final class Twins {
    /** The extra deals are ones seen long ago, as repeating the last would find the caches warm. */
    private static final String TEMPLATE = """
            import java.util.Optional;
            import solitairebench.patience.*;
            import solitairebench.patience.solvers.PatienceStrategies;
            import solitairebench.strategy.*;

            public class Twin implements PatienceStrategy {
                private final Strategy<Deal> base = PatienceStrategies.catalogue().find("sweep").orElseThrow();

                public String id() { return "twin"; }

                public Optional<String> declines(Deal deal) { return base.declines(deal); }

                public Solver<Deal> newSolver(int threads) {
                    Solver<Deal> solver = base.newSolver(threads);
                    Deal[] earlier = new Deal[509];
                    return new Solver<>() {
                        private int slot;
                        private int owedPercent;

                        public double solve(Deal deal) {
                            slot = (slot + 1) % earlier.length;
                            owedPercent += EXTRA;
                            if (owedPercent >= 100) {
                                owedPercent -= 100;
                                solver.solve(earlier[slot] == null ? deal : earlier[slot]);
                            }
                            earlier[slot] = deal;
                            return solver.solve(deal);
                        }
                    };
                }
            }
            """;

    private Twins() {}

    static Path write(int extraPercent) throws IOException {
        return Files.writeString(
                Files.createDirectories(Processes.WORK).resolve("Twin" + extraPercent + ".java"),
                TEMPLATE.replace("EXTRA", "" + extraPercent));
    }
}
