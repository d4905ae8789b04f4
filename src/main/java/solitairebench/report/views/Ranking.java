package solitairebench.report.views;

import java.util.List;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.report.document.Section;

/** One group of rivals, as a table and as a chart. */
public interface Ranking {
    Group group();

    /** Unique within its report. */
    String title();

    /** What one operation is called. */
    String noun();

    default List<Group.Entry> lines() {
        return group().entries();
    }

    /** Returns an entry's time over that of the baseline. */
    default Ratio ratioOf(Group.Entry entry) {
        return entry.over(baseline());
    }

    Group.Entry baseline();

    /** A {@code terse} one is one of many on a screen, and leaves the winner to a table of all. */
    Section section(boolean terse);
}
