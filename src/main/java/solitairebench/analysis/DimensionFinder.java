package solitairebench.analysis;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.FileNames;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Guesses what names each result's implementation.
 *
 * <p>A parameter that is called one ({@code impl}, {@code lib}, ...) is taken at its word; otherwise it is the class,
 * the method or the text parameter with the most values, of those that give some result a rival. A size or a switch never is.
 */
final class DimensionFinder {
    private static final Pattern NAMES_AN_IMPLEMENTATION = Pattern.compile(
            "(?i).*(strategy|impl|library|algorithm|variant|engine|provider|backend|solver|codec).*|lib|algo|config(name)?");
    private static final Pattern NAMES_A_SIZE = Pattern.compile("(?i).*(size|scale|count|length)");
    private static final Pattern NUMBER_OR_FLAG =
            Pattern.compile("(?i)[-+.,_\\d]+\\s*(e[-+]?\\d+|[kmg]i?b?)?|true|false");

    private final List<Dimension> chosen;
    private final FileNames files;
    private final Map<String, Dimension> guessByClass = new HashMap<>();

    /** Every reading that would have given some result a rival. */
    private final Set<Dimension> plausible = new LinkedHashSet<>();

    /** The first of {@code chosen} that applies to a result overrides the guess. */
    DimensionFinder(List<Result> results, List<Dimension> chosen, FileNames files) {
        this.chosen = chosen;
        this.files = files;
        for (List<Result> family : families(
                results.stream().filter(result -> chosenFor(result).isEmpty()).toList())) {
            guess(family)
                    .ifPresent(dimension -> family.forEach(
                            result -> guessByClass.put(result.cell().className(), dimension)));
        }
    }

    /** What {@code --by} means, in order: a parameter of that name, and else the part of the name. */
    static List<Dimension> named(String by, List<Result> results) {
        Map<String, Dimension> parts =
                Map.of("method", Dimension.METHOD, "class", Dimension.CLASS, "file", Dimension.FILE);
        Set<String> choices = new TreeSet<>(parts.keySet());
        results.forEach(result -> choices.addAll(result.cell().params().keySet()));
        if (!choices.contains(by)) {
            throw new BadInputException("--by " + Printable.quoted(by) + " is none of " + choices);
        }
        return Stream.concat(Stream.of(Dimension.ofParam(by)), Stream.ofNullable(parts.get(by)))
                .toList();
    }

    Dimension of(Result result) {
        return chosenFor(result)
                .orElseGet(
                        () -> orMethod(guessByClass.getOrDefault(result.cell().className(), Dimension.METHOD), result));
    }

    Set<Dimension> plausible() {
        return plausible;
    }

    /** A result that knows its workload also knows that its rivals differ in their strategy. */
    private Optional<Dimension> chosenFor(Result result) {
        return Stream.concat(chosen.stream(), result.facts().workload().stream().map(known -> Dimension.STRATEGY))
                .filter(dimension -> dimension.appliesTo(result.cell()))
                .findFirst();
    }

    private static Dimension orMethod(Dimension dimension, Result result) {
        return dimension.appliesTo(result.cell()) ? dimension : Dimension.METHOD;
    }

    /** Classes that share a method's name might be rivals, so they are decided together. */
    private static Collection<List<Result>> families(List<Result> results) {
        Map<String, String> parents = new HashMap<>();
        Map<String, String> firstClassOf = new HashMap<>();
        for (Result result : results) {
            String name = result.cell().className();
            String mine = root(parents, name);
            String other =
                    root(parents, firstClassOf.computeIfAbsent(result.cell().method(), unseen -> name));
            if (!mine.equals(other)) {
                parents.put(mine, other);
            }
        }
        return results.stream()
                .collect(Collectors.groupingBy(
                        result -> root(parents, result.cell().className())))
                .values();
    }

    private static String root(Map<String, String> parents, String name) {
        String root = name;
        for (String parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        return root;
    }

    /** Returns nothing if every candidate leaves every result alone. */
    private Optional<Dimension> guess(List<Result> family) {
        Map<String, Set<String>> values = new TreeMap<>();
        family.forEach(result -> result.cell()
                .params()
                .forEach((name, value) ->
                        values.computeIfAbsent(name, unseen -> new HashSet<>()).add(value)));
        Stream<Dimension> params = values.entrySet().stream()
                .filter(param -> param.getValue().size() > 1 && !isSizeOrSwitch(param.getKey(), param.getValue()))
                .map(param -> Dimension.ofParam(param.getKey()));
        long cells = family.stream()
                .map(result -> List.of(result.source().table(), result.cell()))
                .distinct()
                .count();
        Map<Dimension, Long> names = new LinkedHashMap<>();
        Stream.concat(params, Stream.of(Dimension.METHOD, Dimension.CLASS))
                .filter(dimension -> family.stream()
                                .map(result -> orMethod(dimension, result)
                                        .groupOf(result)
                                        .withoutBatchSize())
                                .distinct()
                                .count()
                        < cells)
                .forEach(dimension -> names.put(
                        dimension,
                        family.stream()
                                .map(result -> dimension.namesOf(result, files))
                                .distinct()
                                .count()));
        plausible.addAll(names.keySet());
        return names.entrySet().stream()
                .max(Comparator.<Map.Entry<Dimension, Long>, Boolean>comparing(candidate -> NAMES_AN_IMPLEMENTATION
                                .matcher(candidate.getKey().param())
                                .matches())
                        .thenComparing(Map.Entry::getValue))
                .map(Map.Entry::getKey);
    }

    private static boolean isSizeOrSwitch(String name, Set<String> values) {
        return NAMES_A_SIZE.matcher(name).matches() || values.stream().allMatch(NUMBER_OR_FLAG.asMatchPredicate());
    }
}
