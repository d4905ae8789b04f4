import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;

/** Writes plug-ins whose true ratios are known: copies of built-in strategies, some of which do extra work. */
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
                private final Strategy<Deal> base;
                private final int extraPercent;

                Twin(String id, String base, int extraPercent) { this.id = id; this.base = builtIn(base); this.extraPercent = extraPercent; }

                private static Strategy<Deal> builtIn(String id) { return PatienceStrategies.catalogue().find(id).orElseThrow(); }

                public String id() { return id; }

                public boolean parallel() { return base.parallel(); }

                public Optional<String> declines(Deal deal) {
                    return deal.piles() > 9 ? Optional.of("too wide") : builtIn("sweep").declines(deal).or(() -> base.declines(deal));
                }

                public Solver<Deal> newSolver(int threads) {
                    Solver<Deal> solver = base.newSolver(threads);
                    Deal[] earlier = new Deal[509];
                    return new Solver<>() {
                        private int slot;
                        private int owedPercent;

                        public double solve(Deal deal) {
                            slot = (slot + 1) % earlier.length;
                            owedPercent += extraPercent;
                            if (owedPercent >= 100) {
                                owedPercent -= 100;
                                solver.solve(earlier[slot] == null ? deal : earlier[slot]);
                            }
                            earlier[slot] = deal;
                            return solver.solve(deal);
                        }

                        public void close() { solver.close(); }
                    };
                }

                CLASSES
            }
            """;

    record Twin(String id, String base, int extraPercent) {
        private String source() {
            return String.format(
                    Locale.ROOT,
                    "public static class Of%1$s extends Twin { public Of%1$s() { super(\"%2$s\", \"%3$s\", %4$d); } }%n",
                    id.replace('-', '_'),
                    id,
                    base,
                    extraPercent);
        }
    }

    private Twins() {}

    static Path write(String file, List<Twin> twins) {
        String classes = twins.stream().map(Twin::source).collect(Collectors.joining());
        try {
            return Files.writeString(
                    Files.createDirectories(Processes.WORK).resolve(file), TEMPLATE.replace("CLASSES", classes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
