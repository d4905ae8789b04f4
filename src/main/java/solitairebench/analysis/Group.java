package solitairebench.analysis;

import java.util.List;
import solitairebench.results.Result;

/** Results that differ only in their implementation, fastest first. */
public record Group(GroupKey key, String baseline, List<Entry> entries) {

    /** A ranked result. The rank is 0 where the score gives no time. */
    public record Entry(Result result, String implementation, Timing timing, int rank, Ratio ratio, List<Mark> marks) {
        /** The time of one operation; NaN where the run's settings made the score mean something else. */
        public double seconds() {
            return result.isPerOperation() ? timing.seconds() : Double.NaN;
        }

        /** Whether it is so fast that the file's digits show a time of zero. */
        public boolean isRoundedAway() {
            return Diagnostics.isRoundedAway(result);
        }
    }

    public List<Entry> leaders() {
        return entries.stream().filter(entry -> entry.rank == 1).toList();
    }
}
