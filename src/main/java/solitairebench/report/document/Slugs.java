package solitairebench.report.document;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes distinct names for files and anchors out of titles. No title can steer one out of its folder. */
public final class Slugs {
    private static final int LONGEST = 80;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    public Slugs(String... reserved) {
        taken.addAll(List.of(reserved));
    }

    public String of(String title) {
        String slug = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String trimmed = slug.substring(0, Math.min(slug.length(), LONGEST)).replaceAll("^-|-$", "");
        String base = trimmed.isEmpty() ? "chart" : trimmed;
        String name = base;
        while (!taken.add(name)) {
            name = base + "-" + (1 + repeats.merge(base, 1, Integer::sum));
        }
        return name;
    }
}
