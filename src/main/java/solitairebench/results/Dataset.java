package solitairebench.results;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * The results of some files and folders, with the descriptions of those that are run folders.
 *
 * @param all the results before any filter, so that a figure does not depend on what else is shown
 * @param runsByFile each run under the file of its results
 * @param skipped a message for each file or column that was not read
 */
public record Dataset(List<Result> results, List<Result> all, Map<String, RunInfo> runsByFile, List<String> skipped) {
    private static final int MOST_NAMES_LISTED = 30;

    public Dataset(List<Result> results, Map<String, RunInfo> runsByFile, List<String> skipped) {
        this(results, results, runsByFile, skipped);
    }

    public List<RunInfo> runs() {
        return List.copyOf(runsByFile.values());
    }

    public Optional<RunInfo> runOf(Result result) {
        return Optional.ofNullable(runsByFile.get(result.source().file()));
    }

    /** Each run as a dataset of its own. */
    public List<Dataset> eachRun() {
        return runsByFile.entrySet().stream()
                .map(run -> {
                    Predicate<Result> isOfIt = result -> result.source().file().equals(run.getKey());
                    return new Dataset(
                            results.stream().filter(isOfIt).toList(),
                            all.stream().filter(isOfIt).toList(),
                            Map.ofEntries(run),
                            List.of());
                })
                .toList();
    }

    public List<Result> measured() {
        return results.stream().filter(Result::isMeasured).toList();
    }

    /** The run, if all the results come from one. */
    public Optional<RunInfo> run() {
        return runsByFile.size() == 1
                        && all.stream()
                                        .map(result -> result.source().file())
                                        .distinct()
                                        .count()
                                <= 1
                ? Optional.of(runs().get(0))
                : Optional.empty();
    }

    /** Numbers, from 0, the different sets of inputs that these runs have under the name of a result's workload. */
    public int inputsOf(Result result) {
        return result.facts()
                .workload()
                .map(own -> (int) runs().stream()
                        .flatMap(run -> run.workloads().stream())
                        .filter(other -> other.title().equals(own.title()))
                        .takeWhile(other -> !other.hasInputsOf(own))
                        .count())
                .orElse(0);
    }

    /** The JDKs that the results name. */
    public List<String> jvms() {
        return distinct(result -> result.settings().jvm());
    }

    public List<String> distinct(Function<Result, String> trait) {
        return distinct(results.stream().map(trait).sorted());
    }

    /** The values of a parameter, before any filter. */
    public List<String> values(String param) {
        return distinct(all.stream().map(result -> result.param(param)));
    }

    private static List<String> distinct(Stream<String> words) {
        return words.filter(word -> !word.isEmpty()).distinct().toList();
    }

    /** Keeps only the results that have one of the comma-separated values. */
    public Dataset where(String name, String list) {
        List<String> params = distinct(all.stream().flatMap(result -> result.cell().params().keySet().stream()));
        // As for --by, a parameter of that name comes first.
        Function<Result, String> valueOf = result -> params.contains(name)
                ? result.param(name)
                : name.equals("method")
                        ? result.cell().method()
                        : result.cell().className().replaceFirst(".*\\.", "");
        requireKnown(name, "parameter", distinct(Stream.concat(params.stream(), Stream.of("method", "class"))));
        List<String> known = distinct(all.stream().map(valueOf));
        // A value may hold a comma itself.
        List<String> values =
                known.contains(list) ? List.of(list) : List.of(list.strip().split("\\s*,\\s*", -1));
        values.forEach(value -> requireKnown(value, "value of " + name, known));
        return keeping(result -> values.contains(valueOf.apply(result)));
    }

    public Dataset keeping(Predicate<Result> wanted) {
        return new Dataset(results.stream().filter(wanted).toList(), all, runsByFile, skipped);
    }

    private static void requireKnown(String word, String what, List<String> known) {
        if (!known.contains(word)) {
            String listed = known.stream().limit(MOST_NAMES_LISTED).collect(Collectors.joining(", "));
            throw new BadInputException("--where: " + Printable.quoted(word) + " is no known " + what + "; "
                    + (known.isEmpty()
                            ? "there is none"
                            : "choose from " + listed + (known.size() > MOST_NAMES_LISTED ? ", ..." : "")));
        }
    }
}
