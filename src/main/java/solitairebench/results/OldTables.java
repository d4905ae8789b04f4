package solitairebench.results;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** Decides which tables of a file are of the old code. Their order is no evidence, so only their headings count. */
final class OldTables {
    private static final Pattern OLD = Pattern.compile("(?i)\\b(before|old|base|main|master)\\b");
    private static final Pattern NEW = Pattern.compile("(?i)\\b(after|new|patch|PR)\\b");

    private OldTables() {}

    /** Some of the tables, never none or all. {@code named} is the heading that the user gave, if any. */
    static List<Result.Source> among(List<Result.Source> tables, @Nullable String named) {
        List<Result.Source> old = tables.stream()
                .filter(table -> named == null
                        ? says(OLD, table, tables)
                        : Stream.concat(Stream.of(table.table()), table.headings().stream())
                                .anyMatch(named.strip().replaceFirst(":$", "")::equalsIgnoreCase))
                .toList();
        boolean clear =
                named != null || tables.stream().allMatch(table -> old.contains(table) != says(NEW, table, tables));
        if (!clear || old.isEmpty() || old.size() == tables.size()) {
            throw new BadInputException(tables.get(0).file() + ": "
                    + (named == null
                            ? "its headings do not say which side is old"
                            : "--old " + Printable.quoted(named) + " must be the heading of some of its tables")
                    + ". It has " + listed(tables) + "; name the old one with --old HEADING");
        }
        return old;
    }

    /** A heading above all the tables tells none apart. */
    private static boolean says(Pattern words, Result.Source table, List<Result.Source> tables) {
        return table.headings().stream()
                .filter(heading ->
                        !tables.stream().allMatch(other -> other.headings().contains(heading)))
                .anyMatch(words.asPredicate());
    }

    static String listed(List<Result.Source> tables) {
        return tables.stream()
                .map(table -> "'" + Printable.of(table.table()) + "'")
                .collect(Collectors.joining(", ", tables.size() == 1 ? "the table " : "the tables ", ""));
    }
}
