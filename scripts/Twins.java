import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.NullMarked;

/** Writes plug-ins whose true ratios are known: copies of a built-in strategy, some of which do extra work. */
@NullMarked
final class Twins {
    /** The extra deals are ones seen long ago, as repeating the last would find the caches warm. */
    private static final String TEMPLATE = """
            import java.util.Optional;
            import solitairebench.patience.*;
            import solitairebench.patience.solvers.PatienceStrategies;
            import solitairebench.strategy.*;

            public abstract class Twin implements PatienceStrategy {
                private final String id;
                private final int extraPercent;

                Twin(String id, int extraPercent) { this.id = id; this.extraPercent = extraPercent; }

                private static Strategy<Deal> builtIn(String id) { return PatienceStrategies.catalogue().find(id).orElseThrow(); }

                public String id() { return id; }

                public Optional<String> declines(Deal deal) {
                    return deal.piles() > 9 ? Optional.of("too wide") : builtIn("sweep").declines(deal);
                }

                public Solver<Deal> newSolver(int threads) {
                    Solver<Deal> solver = builtIn("BASE").newSolver(1);
                    Deal[] earlier = new Deal[509];
                    int[] state = {0, 0};
                    return deal -> {
                        state[0] = (state[0] + 1) % earlier.length;
                        state[1] += extraPercent;
                        if (state[1] >= 100) {
                            state[1] -= 100;
                            solver.solve(earlier[state[0]] == null ? deal : earlier[state[0]]);
                        }
                        earlier[state[0]] = deal;
                        return solver.solve(deal);
                    };
                }

                CLASSES
            }
            """;

    private Twins() {}

    /** Takes, by id, the percentage of extra work. */
    static Path write(String file, String base, Map<String, Integer> extraPercent) throws IOException {
        var classes = new StringBuilder();
        extraPercent.forEach((id, extra) -> classes.append(String.format(
                Locale.ROOT,
                "public static class Of%s extends Twin { public Of%<s() { super(\"%<s\", %d); } }%n",
                id,
                extra)));
        return Files.writeString(
                Files.createDirectories(Processes.WORK).resolve(file),
                TEMPLATE.replace("BASE", base).replace("CLASSES", classes));
    }
}
