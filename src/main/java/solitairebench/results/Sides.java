package solitairebench.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Old results and new, to be compared.
 *
 * @param against what the run says of its old side, if both were measured in one run
 */
public record Sides(Dataset before, Dataset after, Optional<RunInfo.Against> against) {

    /** Two sources. Of a run that has two sides itself, the new one counts. */
    public static Sides of(Dataset old, Dataset recent) {
        if (old.tables().size() != recent.tables().size()) {
            Stream.of(old, recent).forEach(Sides::refuseRepeats);
        }
        Predicate<Result> current = result -> result.facts().side() != Side.OLD;
        return new Sides(old.keeping(current), recent.keeping(current), Optional.empty());
    }

    private static void refuseRepeats(Dataset side) {
        Map<Result.Cell, Result.Source> seen = new HashMap<>();
        for (Result result : side.results()) {
            Result.Source first = seen.computeIfAbsent(result.cell(), unseen -> result.source());
            if (first.file().equals(result.source().file())
                    && !first.table().equals(result.source().table())) {
                throw new BadInputException(first.file() + ": holds the same benchmarks twice, in the tables "
                        + Printable.quoted(first.table()) + " and "
                        + Printable.quoted(result.source().table())
                        + ". Pass it alone to compare those, or keep one of them");
            }
        }
    }

    /** The sides of a run that was made with {@code --against}. */
    public static Optional<Sides> ofRun(Dataset dataset) {
        return dataset.run()
                .map(RunInfo::against)
                .map(against -> split(dataset, result -> result.facts().side() == Side.OLD, Optional.of(against)))
                .filter(sides -> !sides.before.results().isEmpty()
                        && !sides.after.results().isEmpty());
    }

    /** The first and the second table of a file that has two. */
    public static Optional<Sides> ofTables(Dataset dataset) {
        List<String> tables = dataset.tables();
        return tables.size() == 2
                ? Optional.of(split(dataset, result -> result.source().table().equals(tables.get(0)), Optional.empty()))
                : Optional.empty();
    }

    private static Sides split(Dataset both, Predicate<Result> isOld, Optional<RunInfo.Against> against) {
        return new Sides(both.keeping(isOld), both.keeping(isOld.negate()), against);
    }
}
