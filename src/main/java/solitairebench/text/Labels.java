package solitairebench.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives things names that are short, and yet all different. */
public final class Labels {
    private Labels() {}

    /** Items that share a name take the next of the {@code ways} that tells some of them apart, and at last a number. */
    public static <T> List<String> distinct(List<T> items, List<Function<T, String>> ways) {
        List<String> names = new ArrayList<>(items.stream().map(ways.get(0)).toList());
        for (Function<T, String> way : ways.subList(1, ways.size())) {
            for (List<Integer> alike : IntStream.range(0, names.size())
                    .boxed()
                    .collect(Collectors.groupingBy(names::get))
                    .values()) {
                if (alike.size() > 1
                        && alike.stream().map(items::get).map(way).distinct().count() > 1) {
                    alike.forEach(index -> names.set(index, way.apply(items.get(index))));
                }
            }
        }
        Set<String> taken = new HashSet<>();
        Map<String, Integer> repeats = new HashMap<>();
        names.replaceAll(name -> {
            String free = name;
            while (!taken.add(free)) {
                free = name + " #" + (1 + repeats.merge(name, 1, Integer::sum));
            }
            return free;
        });
        return names;
    }
}
