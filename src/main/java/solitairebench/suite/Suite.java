package solitairebench.suite;

import java.util.List;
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
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.text.BadInputException;
import solitairebench.verify.Oracle;
import solitairebench.verify.PatienceOracle;
import solitairebench.verify.PebbleOracle;

/**
 * A puzzle with its strategies and its right answers. The answers are built on demand, to keep start-up short.
 *
 * @param loader where its plug-ins are found
 */
public record Suite<I>(Puzzle<I> puzzle, Catalogue<I> catalogue, Supplier<Oracle<I>> oracle, ClassLoader loader) {
    public static final String CLASSIC = "classic";
    public static final String CROSSOVER = "crossover";

    public static final List<String> NAMES = List.of(Patience.NAME, Pebble.NAME);

    public static Suite<Deal> patience(Patience shape) {
        return new Suite<>(shape, PatienceStrategies.catalogue(), PatienceOracle::new, Suite.class.getClassLoader());
    }

    public static Suite<Board> pebble() {
        return new Suite<>(new Pebble(), PebbleStrategies.catalogue(), PebbleOracle::new, Suite.class.getClassLoader());
    }

    public static Suite<?> named(String name) {
        return switch (name) {
            case Patience.NAME -> patience(Patience.STANDARD);
            case Pebble.NAME -> pebble();
            default -> throw BadInputException.unknown("puzzle", name, NAMES);
        };
    }

    public static List<Suite<?>> all() {
        return NAMES.stream().<Suite<?>>map(Suite::named).toList();
    }

    public Strategy<I> strategy(String id) {
        return catalogue
                .find(id)
                .orElseThrow(() -> BadInputException.unknown(puzzle.name() + " strategy", id, catalogue.ids()));
    }

    public Workload<I> workload(String name) {
        List<Workload<I>> workloads = puzzle.workloads();
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> BadInputException.unknown(
                        puzzle.name() + " workload",
                        name,
                        workloads.stream().map(Workload::name).toList()));
    }

    public boolean isRecurrence() {
        return !(puzzle instanceof ContestPuzzle);
    }

    /** Returns the puzzle as the commands that read or write its text need it. */
    public ContestPuzzle<I> contest() {
        return (ContestPuzzle<I>) puzzle;
    }

    public String benchmarkClass() {
        return "solitairebench.bench." + (isRecurrence() ? "Recurrence" : capitalName()) + "Benchmark";
    }

    /** The class of the public API that offers a puzzle's strategies. */
    public String catalogueClass() {
        return "solitairebench." + puzzle.name() + ".solvers." + capitalName() + "Strategies";
    }

    private String capitalName() {
        return Character.toUpperCase(puzzle.name().charAt(0)) + puzzle.name().substring(1);
    }

    public Suite<I> with(List<Strategy<I>> strategies) {
        return new Suite<>(puzzle, new Catalogue<>(strategies), oracle, loader);
    }

    Suite<I> loadingFrom(ClassLoader classes) {
        return new Suite<>(puzzle, catalogue, oracle, classes);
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
                throw BadInputException.unknown(what, name, known);
            }
        }
    }
}
