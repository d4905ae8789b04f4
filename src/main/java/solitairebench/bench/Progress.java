package solitairebench.bench;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import solitairebench.text.Output;

/** Reports how far a run is, and the time left at the pace so far. */
final class Progress {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(8);

    /** The plan counts for this many seconds of evidence, so that the first slow step does not set the pace. */
    private static final double PRIOR_SECONDS = 30;

    private final Output output;
    private final long start = System.nanoTime();
    private long lastLine = start - QUIET_NANOS;

    Progress(Output output) {
        this.output = output;
    }

    /** Takes the planned seconds of the steps that are done, and of those that are not. */
    void show(String step, double done, double left) {
        long now = System.nanoTime();
        if (now - lastLine >= QUIET_NANOS) {
            lastLine = now;
            double pace = ((now - start) / 1e9 + PRIOR_SECONDS) / (done + PRIOR_SECONDS);
            long seconds = Math.round(left * pace);
            output.tell(String.format(
                    Locale.ROOT,
                    "[%3.0f%%, %d:%02d left] %s",
                    100 * done / (done + left),
                    seconds / 60,
                    seconds % 60,
                    step));
        }
    }
}
