package solitairebench.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.jmh.DecimalMark;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** The options that say which results to read, how, and how to print them. */
final class ReadOptions {
    @Option(
            names = "--where",
            paramLabel = "NAME=A,B",
            description = "Only results with one of these values of a parameter, or of method or class. Repeatable.")
    List<String> filters = new ArrayList<>();

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark of a CSV that leaves it unclear.")
    @Nullable
    DecimalMark mark;

    @Mixin
    StyleOptions styles;

    /** A filter's name and values must occur in one of the datasets. */
    List<Dataset> filtered(List<Dataset> datasets) {
        var left = new Dataset(
                datasets.stream().flatMap(one -> one.results().stream()).toList(), Map.of(), List.of());
        for (String filter : filters) {
            String[] parts = filter.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException("--where is NAME=VALUE or NAME=A,B, not " + Printable.quoted(filter));
            }
            left = left.where(parts[0].strip(), parts[1]);
        }
        if (!filters.isEmpty() && left.results().isEmpty()) {
            throw new BadInputException("--where: no result passes all of " + String.join(" and ", filters));
        }
        Set<Result> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(left.results());
        return datasets.stream().map(one -> one.keeping(kept::contains)).toList();
    }
}
