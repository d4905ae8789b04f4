package solitairebench.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Decides, for each result, whether its implementation is a parameter, its method or its class. */
final class DimensionFinder {
    private static final Pattern NAMES_AN_IMPLEMENTATION = Pattern.compile(
            "(?i).*(strategy|impl|library|algorithm|variant|engine|provider|backend|solver|codec).*|lib|algo|config(name)?");
    private static final Pattern NAMES_A_SIZE = Pattern.compile("(?i).*(size|scale|count|length)");
    private static final Pattern NUMBER_OR_FLAG =
            Pattern.compile("(?i)[-+.,_\\d]+\\s*(e[-+]?\\d+|[kmg]i?b?)?|true|false");

    private final Map<String, Set<String>> classesByMethod = new HashMap<>();
    private final Map<String, Set<String>> methodsByClass = new HashMap<>();
    private final Map<String, Map<String, Set<String>>> valuesByClass = new HashMap<>();
    private final Map<String, List<String>> textParamsByClass = new HashMap<>();
    private final @Nullable String chosen;

    DimensionFinder(List<Result> results, @Nullable String chosen) {
        this.chosen = chosen;
        Set<String> choices = new TreeSet<>(List.of("method", "class"));
        for (Result result : results) {
            Result.Cell cell = result.cell();
            add(classesByMethod, cell.method(), cell.className());
            add(methodsByClass, cell.className(), cell.method());
            Map<String, Set<String>> values = valuesByClass.computeIfAbsent(cell.className(), name -> new TreeMap<>());
            cell.params().forEach((name, value) -> add(values, name, value));
            choices.addAll(cell.params().keySet());
        }
        if (chosen != null && !choices.contains(chosen)) {
            throw new BadInputException("--by " + Printable.quoted(chosen) + " is none of " + choices);
        }
        valuesByClass.forEach((name, values) -> textParamsByClass.put(name, textParams(values)));
    }

    Dimension of(Result.Cell cell) {
        if (chosen != null && cell.params().containsKey(chosen)) {
            return Dimension.ofParam(chosen);
        }
        if ("method".equals(chosen)) {
            return Dimension.METHOD;
        }
        if ("class".equals(chosen)) {
            return Dimension.CLASS;
        }
        List<String> varied = textParamsByClass.getOrDefault(cell.className(), List.of()).stream()
                .filter(cell.params()::containsKey)
                .toList();
        Optional<String> named = Stream.concat(
                        Stream.of(RunInfo.STRATEGY_PARAM).filter(cell.params()::containsKey), varied.stream())
                .filter(name -> NAMES_AN_IMPLEMENTATION.matcher(name).matches())
                .findFirst();
        if (named.isPresent()) {
            return Dimension.ofParam(named.get());
        }
        if (classesByMethod.getOrDefault(cell.method(), Set.of()).size() > 1) {
            return Dimension.CLASS;
        }
        boolean onlyMethod =
                methodsByClass.getOrDefault(cell.className(), Set.of()).size() == 1;
        return onlyMethod && !varied.isEmpty() ? Dimension.ofParam(varied.get(0)) : Dimension.METHOD;
    }

    /** The parameters that vary and are neither sizes nor switches, those with the most values first. */
    private static List<String> textParams(Map<String, Set<String>> values) {
        return values.entrySet().stream()
                .filter(param -> param.getValue().size() > 1
                        && !NAMES_A_SIZE.matcher(param.getKey()).matches())
                .filter(param -> !param.getValue().stream().allMatch(NUMBER_OR_FLAG.asMatchPredicate()))
                .sorted(Comparator.comparingInt(param -> -param.getValue().size()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static void add(Map<String, Set<String>> sets, String key, String value) {
        sets.computeIfAbsent(key, unseen -> new HashSet<>()).add(value);
    }
}
