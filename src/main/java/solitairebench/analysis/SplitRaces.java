package solitairebench.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds groups that are one race cut in two. An implementation with a parameter of its own lands in another group than
 * its rivals, though they agree on every parameter that they share.
 */
public final class SplitRaces {
    /** The groups are indexed by what they have in common apart from their parameters, and then by the names of those parameters. */
    private final Map<GroupKey, Map<Set<String>, List<Group>>> families = new HashMap<>();

    private final Map<List<Object>, Map<Map<String, String>, List<Group>>> bySharedValues = new HashMap<>();

    private final Function<Group, GroupKey> familyOf;

    /** Across classes and methods, where {@code anySubject}. */
    public SplitRaces(List<Group> groups, boolean anySubject) {
        familyOf = group -> group.key().with(anySubject ? "" : group.key().subject(), new TreeMap<>());
        for (Group group :
                groups.stream().filter(group -> !group.entries().isEmpty()).toList()) {
            families.computeIfAbsent(familyOf.apply(group), unseen -> new LinkedHashMap<>())
                    .computeIfAbsent(group.key().params().keySet(), unseen -> new ArrayList<>())
                    .add(group);
        }
    }

    /** The other parts of a group's race that hold an implementation which it lacks. */
    public List<Group> otherParts(Group group) {
        Set<String> own = group.key().params().keySet();
        return families.getOrDefault(familyOf.apply(group), Map.of()).entrySet().stream()
                .filter(others -> !others.getKey().equals(own))
                .flatMap(others -> bySharedValues
                        .computeIfAbsent(
                                List.of(familyOf.apply(group), others.getKey(), own),
                                unseen -> others.getValue().stream()
                                        .collect(Collectors.groupingBy(other -> valuesOf(other, own))))
                        .getOrDefault(valuesOf(group, others.getKey()), List.of())
                        .stream())
                .filter(other -> other.entries().stream()
                        .anyMatch(entry -> group.find(entry.implementation()).isEmpty()))
                .toList();
    }

    private static Map<String, String> valuesOf(Group group, Set<String> names) {
        Map<String, String> values = new HashMap<>(group.key().params());
        values.keySet().retainAll(names);
        return values;
    }
}
