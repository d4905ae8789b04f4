package solitairebench.suite;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.patience.solvers.PatienceStrategies;
import solitairebench.pebble.Board;
import solitairebench.pebble.Pebble;
import solitairebench.pebble.solvers.PebbleStrategies;
import solitairebench.search.Classic;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;
import solitairebench.verify.Oracle;
import solitairebench.verify.PatienceOracle;
import solitairebench.verify.PebbleOracle;

/**
 * A puzzle with its strategies and its right answers. The answers are built on demand, to keep start-up short.
 *
 * @param catalogueOwner the class of the public API that offers the built-in strategies
 */
public record Suite<I>(Puzzle<I> puzzle, Catalogue<I> catalogue, Class<?> catalogueOwner, Supplier<Oracle<I>> oracle) {
    public static final String CLASSIC = "classic";
    public static final String CROSSOVER = "crossover";

    /** The puzzles. A new one is registered here, and nowhere else. */
    private static final List<Map.Entry<String, Supplier<Suite<?>>>> PUZZLES =
            List.of(Map.entry(Patience.NAME, () -> patience(Patience.STANDARD)), Map.entry(Pebble.NAME, Suite::pebble));

    public static final List<String> NAMES =
            PUZZLES.stream().map(Map.Entry::getKey).toList();

    public static Suite<Deal> patience(Patience shape) {
        return new Suite<>(shape, PatienceStrategies.catalogue(), PatienceStrategies.class, PatienceOracle::new);
    }

    public static Suite<Board> pebble() {
        return new Suite<>(new Pebble(), PebbleStrategies.catalogue(), PebbleStrategies.class, PebbleOracle::new);
    }

    public static Suite<?> named(String name) {
        if (!NAMES.contains(name)) {
            throw unknown("puzzle", name, NAMES);
        }
        return PUZZLES.get(NAMES.indexOf(name)).getValue().get();
    }

    public static List<Suite<?>> all() {
        return NAMES.stream().<Suite<?>>map(Suite::named).toList();
    }

    public Strategy<I> strategy(String id) {
        return catalogue.find(id).orElseThrow(() -> unknown(puzzle.name() + " strategy", id, catalogue.ids()));
    }

    public Workload<I> workload(String name) {
        List<Workload<I>> workloads = puzzle.workloads();
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> unknown(
                        puzzle.name() + " workload",
                        name,
                        workloads.stream().map(Workload::name).toList()));
    }

    /** The class of its JMH benchmark, which is named after the puzzle. */
    public String benchmarkClass() {
        String name = puzzle.name();
        return "solitairebench.bench." + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Benchmark";
    }

    public Suite<I> plus(Strategy<I> strategy) {
        return new Suite<>(puzzle, catalogue.plus(strategy), catalogueOwner, oracle);
    }

    /** The ids of the classic five. */
    public static List<String> classic() {
        return all().stream()
                .flatMap(suite -> suite.catalogue.strategies().stream())
                .filter(Classic.class::isInstance)
                .map(Strategy::id)
                .distinct()
                .toList();
    }

    /** The strategies that a user has named, with {@code classic} spelled out unless a strategy is called that. */
    public static List<String> select(List<String> names, Stream<String> all) {
        List<String> known = all.distinct().toList();
        List<String> classic = classic().stream().filter(known::contains).toList();
        List<String> ids = names.stream()
                .flatMap(name -> name.equals(CLASSIC) && !known.contains(name) && !classic.isEmpty()
                        ? classic.stream()
                        : Stream.of(name))
                .toList();
        requireKnown("strategy", ids, known.stream());
        return ids;
    }

    public static void requireKnown(String what, List<String> names, Stream<String> all) {
        List<String> known = all.filter(name -> !name.isEmpty()).distinct().toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw unknown(what, name, known);
            }
        }
    }

    public static BadInputException unknown(String what, String name, Collection<String> known) {
        return new BadInputException("unknown " + what + " " + Printable.quoted(name)
                + (known.isEmpty() ? "; there is none" : "; choose from " + String.join(", ", known)));
    }
}
