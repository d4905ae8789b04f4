package solitairebench.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * The results of some files and folders, with the descriptions of those that are run folders.
 *
 * @param skipped a message for each file of a folder that holds no results
 */
public record Dataset(List<Result> results, List<RunInfo> runs, List<String> skipped) {
    private static final int MOST_NAMES_LISTED = 30;

    public static Dataset read(Path path) {
        return read(List.of(path), null);
    }

    public static Dataset read(List<Path> paths, @Nullable DecimalMark mark) {
        List<Dataset> parts = paths.stream().map(path -> readOne(path, mark)).toList();
        return new Dataset(
                parts.stream().flatMap(part -> part.results.stream()).toList(),
                parts.stream().flatMap(part -> part.runs.stream()).toList(),
                parts.stream().flatMap(part -> part.skipped.stream()).toList());
    }

    private static Dataset readOne(Path path, @Nullable DecimalMark mark) {
        if (!Files.isDirectory(path)) {
            return new Dataset(JmhFiles.read(path, mark), List.of(), List.of());
        }
        var folder = new RunFolder(path);
        return folder.hasInfo() ? folder.read(mark) : ResultFolder.read(path, mark);
    }

    /** The run, if all the results come from one. */
    public Optional<RunInfo> run() {
        return runs.size() == 1 && isAllOwn() ? Optional.of(runs.get(0)) : Optional.empty();
    }

    /** Whether every result comes from a run folder. */
    public boolean isAllOwn() {
        return !runs.isEmpty() && results.stream().allMatch(result -> result.own() != null);
    }

    /** The JDKs that the results name. */
    public List<String> jvms() {
        return results.stream()
                .map(result -> result.settings().jvm())
                .filter(jvm -> !jvm.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Only what has one of the comma-separated values. Names and values must occur somewhere in {@code all}. */
    public Dataset where(String name, String list, Dataset all) {
        requireKnown(name, "parameter", all.allParams().flatMap(params -> params.keySet().stream()));
        List<String> known = all.allParams()
                .flatMap(params -> Stream.ofNullable(params.get(name)))
                .distinct()
                .toList();
        // A value may hold a comma itself.
        List<String> values =
                known.contains(list) ? List.of(list) : List.of(list.strip().split("\\s*,\\s*", -1));
        values.forEach(value -> requireKnown(value, "value of " + name, known.stream()));
        return keeping(params -> params.containsKey(name) && values.contains(params.get(name)));
    }

    /** One side of a run made with {@code --against}. What has no side is kept. */
    public Dataset side(String side) {
        return runs.stream().allMatch(run -> run.against() == null)
                ? this
                : keeping(params -> side.equals(params.getOrDefault(RunInfo.SIDE_PARAM, side)));
    }

    private Dataset keeping(Predicate<Map<String, String>> wanted) {
        return new Dataset(
                results.stream()
                        .filter(result -> wanted.test(result.cell().params()))
                        .toList(),
                runs.stream()
                        .map(run -> run.keeping(cell -> wanted.test(cell.params())))
                        .toList(),
                skipped);
    }

    private Stream<Map<String, String>> allParams() {
        return Stream.concat(
                results.stream().map(result -> result.cell().params()),
                runs.stream().flatMap(run -> run.cells().stream()).map(CellInfo::params));
    }

    private static void requireKnown(String word, String what, Stream<String> all) {
        List<String> known = all.distinct().toList();
        if (!known.contains(word)) {
            String listed = known.stream().limit(MOST_NAMES_LISTED).collect(Collectors.joining(", "));
            throw new BadInputException("--where: " + Printable.quoted(word) + " is no known " + what + "; "
                    + (known.isEmpty()
                            ? "there is none"
                            : "choose from " + listed + (known.size() > MOST_NAMES_LISTED ? ", ..." : "")));
        }
    }
}
