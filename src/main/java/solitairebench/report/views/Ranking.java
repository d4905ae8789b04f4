package solitairebench.report.views;

import java.util.List;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.report.document.Section;
import solitairebench.results.Result;

/** One group of rivals, as a table and as a chart. */
public interface Ranking {
    /**
     * A row of the table.
     *
     * @param rank 0 where it has none
     * @param ratio its time over that of the ranking's baseline
     */
    record Line(Group.Entry entry, int rank, Ratio ratio, List<Mark> marks) {
        public static Line of(Group.Entry entry) {
            return new Line(entry, entry.rank(), entry.ratio(), entry.marks());
        }

        public Result result() {
            return entry.result();
        }
    }

    Group group();

    /** Unique within its report. */
    String title();

    /** What one operation is called. */
    String noun();

    List<Line> lines();

    Group.Entry baseline();

    Section section();
}
