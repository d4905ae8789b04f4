package solitairebench.results;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Decides which tables of a file are of the old code. Their order is no evidence, so only their headings count. */
final class OldTables {
    /** A word counts only at the start: "Without the patch" is no patch. */
    private static final Pattern OLD = Pattern.compile("(?i)\\W*(before|old|base|main|master)\\b");

    private static final Pattern NEW = Pattern.compile("(?i)\\W*(after|new|patch|PR)\\b");

    private OldTables() {}

    /** Some of the tables, never none or all. {@code named} is the heading that the user gave, if any. */
    static List<Result.Source> among(List<Result.Source> tables, @Nullable String named) {
        List<Result.Source> old = named == null
                ? byWords(tables)
                : having(
                        tables,
                        heading -> heading.equalsIgnoreCase(named.strip().replaceFirst(":$", "")));
        if (old.isEmpty() || old.size() == tables.size()) {
            throw new BadInputException(tables.get(0).file() + ": "
                    + (named == null
                            ? "its headings do not say which side is old"
                            : "--old " + Printable.quoted(named) + " must be the heading of some of its tables")
                    + ". It has " + listed(tables) + "; name the old one with --old HEADING");
        }
        return old;
    }

    private static List<Result.Source> byWords(List<Result.Source> tables) {
        List<Result.Source> old = having(tables, heading -> OLD.matcher(heading).lookingAt());
        List<Result.Source> recent =
                having(tables, heading -> NEW.matcher(heading).lookingAt());
        // Of two tables, a heading that is nothing but such a word settles both.
        boolean settled = tables.size() == 2
                && old.size() + recent.size() == 1
                && !having(tables, OLD.asMatchPredicate().or(NEW.asMatchPredicate()))
                        .isEmpty();
        if (settled) {
            return old.isEmpty()
                    ? tables.stream().filter(table -> !recent.contains(table)).toList()
                    : old;
        }
        return tables.stream().allMatch(table -> old.contains(table) != recent.contains(table)) ? old : List.of();
    }

    /** A heading above all the tables belongs only to the one that stands right under it. */
    private static List<Result.Source> having(List<Result.Source> tables, Predicate<String> wanted) {
        return tables.stream()
                .filter(table -> wanted.test(table.table())
                        || table.headings().stream()
                                .filter(heading -> !tables.stream()
                                        .allMatch(other -> other.headings().contains(heading)))
                                .anyMatch(wanted))
                .toList();
    }

    static String listed(List<Result.Source> tables) {
        return tables.stream()
                .map(table -> "'" + Printable.of(table.table()) + "'")
                .collect(Collectors.joining(", ", tables.size() == 1 ? "the table " : "the tables ", ""));
    }
}
