package solitairebench.layouts.writing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Span;

/** The library types that a layout names. One is imported, unless its simple name means something else in the user's file. */
final class Imports {
    private final MarkedClass.Surroundings file;
    private final Set<String> needed = new TreeSet<>();

    Imports(MarkedClass.Surroundings file) {
        this.file = file;
    }

    String name(String qualified) {
        String home = qualified.substring(0, qualified.lastIndexOf('.'));
        String simple = qualified.substring(home.length() + 1);
        if (!file.meanings().getOrDefault(simple, qualified).equals(qualified)) {
            return qualified;
        }
        if (!home.equals("java.lang")
                && !file.imports().containsKey(qualified)
                && !file.imports().containsKey(home + ".*")) {
            needed.add(qualified);
        }
        return simple;
    }

    /** Each goes in its place in the alphabet, after the static ones. */
    void addTo(Edits edits) {
        for (String name : needed) {
            String line = edits.lineBreak("") + "import " + name + ";";
            List<Map.Entry<String, Span>> plain = file.imports().entrySet().stream()
                    .filter(one -> !one.getKey().startsWith("static "))
                    .toList();
            plain.stream()
                    .filter(one ->
                            one.getKey().compareTo(name) > 0 || file.ours().contains(one.getValue()))
                    .findFirst()
                    .ifPresentOrElse(
                            next -> edits.insert(next.getValue().start(), line.stripLeading() + edits.lineBreak("")),
                            () -> edits.insert(
                                    plain.isEmpty()
                                            ? file.packageEnd()
                                            : edits.endOfLine(plain.get(plain.size() - 1)
                                                    .getValue()
                                                    .end()),
                                    line));
        }
    }
}
