package solitairebench.report.views;

import java.util.List;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.report.document.Section;
import solitairebench.results.Result;

/** One group of rivals, as a table and as a chart. */
public interface Ranking {
    /** A row of the table, with its time over that of the ranking's baseline. */
    record Line(Group.Entry entry, Ratio ratio) {
        public Result result() {
            return entry.result();
        }

        public List<Mark> marks() {
            return entry.marks();
        }
    }

    Group group();

    /** Unique within its report. */
    String title();

    /** What one operation is called. */
    String noun();

    default List<Line> lines() {
        return group().entries().stream()
                .map(entry -> new Line(entry, entry.over(baseline())))
                .toList();
    }

    Group.Entry baseline();

    /** A {@code terse} one is one of many on a screen, and leaves the winner to a table of all. */
    Section section(boolean terse);
}
