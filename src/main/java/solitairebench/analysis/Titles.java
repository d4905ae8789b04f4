package solitairebench.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.CellName;
import solitairebench.results.FileNames;
import solitairebench.results.Result;
import solitairebench.text.Labels;

/** Names groups and cells by what sets them apart. A parameter that is the same throughout does not. */
public final class Titles {
    private final Map<String, String> throughout = new TreeMap<>();

    public Titles(List<Result> results) {
        results.stream()
                .findFirst()
                .ifPresent(first -> throughout.putAll(first.cell().params()));
        results.forEach(
                result -> throughout.entrySet().retainAll(result.cell().params().entrySet()));
    }

    /** Says once what the titles leave out. */
    public Optional<String> note() {
        return throughout.isEmpty()
                ? Optional.empty()
                : Optional.of(throughout.entrySet().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(", ", "The same throughout: ", ".")));
    }

    /** All different: by the package, where nothing shorter will do. */
    public List<String> ofGroups(List<GroupKey> keys) {
        return Labels.distinct(
                keys,
                List.of(
                        key -> of(key, key.dimension().shorten(key.subject())),
                        key -> of(key, key.subject()),
                        key -> of(key, key.subject()) + ", " + key.dimension().flag()));
    }

    private String of(GroupKey key, String subject) {
        GroupKey.Provenance origin = key.origin();
        return (origin.name().isEmpty() ? "" : origin.name() + ": ")
                + describe(subject, key.mode(), key.threads(), key.params())
                + (key.batchSize() == 1 ? "" : ", batches of " + key.batchSize())
                + (origin.inputs() == 0 ? "" : ", other inputs");
    }

    /** All different: by the package, the table, or the file and line. The mode is named only where there are several. */
    public List<String> ofCells(List<Result> results) {
        var files = new FileNames(results.stream());
        boolean modes = results.stream()
                        .map(result -> result.cell().mode())
                        .filter(mode -> !mode.isEmpty())
                        .distinct()
                        .count()
                > 1;
        BiFunction<Result, String, String> named = (result, name) -> {
            Result.Key cell = result.cellOnEitherSide();
            return result.facts()
                    .workload()
                    .map(known -> describe(
                            CellName.of(result).onEitherSide() + " on " + known.title(),
                            modes ? cell.mode() : "",
                            cell.threads(),
                            Map.of()))
                    .orElseGet(() -> describe(name, modes ? cell.mode() : "", cell.threads(), cell.params()));
        };
        Function<Result, String> brief =
                result -> named.apply(result, result.cell().shortName());
        return Labels.distinct(
                results,
                List.of(
                        brief,
                        result -> named.apply(result, result.cell().benchmark()),
                        result -> result.source().table() + ": " + brief.apply(result),
                        result -> brief.apply(result) + " (" + files.of(result) + ":"
                                + result.source().line() + ")"));
    }

    private String describe(String name, String mode, int threads, Map<String, String> params) {
        var text = new StringJoiner(", ", name + " (", ")").setEmptyValue(name);
        params.entrySet().stream()
                .filter(param -> !throughout.containsKey(param.getKey()))
                .forEach(param -> text.add(param.toString()));
        Stream.of(mode, threads == 1 ? "" : threads + " threads")
                .filter(part -> !part.isEmpty())
                .forEach(text::add);
        return text.toString().strip();
    }
}
