package solitairebench.report.views;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;

/** Says in a sentence who won a group, if anyone did. */
public final class Winner {
    private Winner() {}

    /** {@code typeface} marks the names. */
    public static String of(Group group, UnaryOperator<String> typeface) {
        List<Group.Entry> entries = group.entries();
        if (entries.isEmpty()) {
            return "Nothing was measured.";
        }
        Group.Entry first = entries.get(0);
        String name = typeface.apply(first.implementation());
        if (first.rival().isRoundedAway()) {
            return "No winner can be named: "
                    + names(entries.stream().filter(entry -> entry.rival().isRoundedAway()), typeface)
                    + " rounded to 0, which is faster than the file can show.";
        }
        if (!first.timing().isKnown()) {
            return "No result has a usable score.";
        }
        String time = first.result().isPerOperation() ? Columns.timeInProse(first) : Columns.score(first.result());
        if (entries.size() == 1 || !entries.get(1).timing().isKnown()) {
            return name + " stands alone, at " + time + ".";
        }
        Ratio next = entries.get(1).over(first);
        if (first.result().score().isRough() && group.leaders().size() > 1) {
            return "No winner can be named: the file has too few digits to tell "
                    + names(group.leaders().stream(), typeface) + " apart.";
        }
        if (!next.hasInterval()) {
            return name + " has the lowest time, " + time + ", but no error is known to judge it by.";
        }
        if (group.leaders().size() > 1) {
            return names(group.leaders().stream(), typeface) + (group.leadersTie() ? " tie" : " are too noisy to call")
                    + "; the lowest time is " + time + ".";
        }
        String lead =
                first.result().score().isRough() ? "at least " + Words.number(next.low()) : Words.number(next.value());
        return name + " is the fastest, at " + time + "; "
                + typeface.apply(entries.get(1).implementation()) + " takes " + lead + " times as long.";
    }

    private static String names(Stream<Group.Entry> entries, UnaryOperator<String> typeface) {
        return Words.list(entries.map(Group.Entry::implementation).map(typeface).toList());
    }
}
