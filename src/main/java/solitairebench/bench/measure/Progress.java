package solitairebench.bench.measure;

import java.time.Duration;
import java.util.Locale;
import solitairebench.text.Output;

/** The run's clock, which says now and then what is being done. */
public final class Progress {
    private static final Duration QUIET = Duration.ofSeconds(8);

    private final Output output;
    private final long start = System.nanoTime();
    private Duration nextLine = Duration.ZERO;

    public Progress(Output output) {
        this.output = output;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    synchronized void show(String step) {
        Duration now = elapsed();
        if (now.compareTo(nextLine) >= 0) {
            nextLine = now.plus(QUIET);
            output.tell("[" + minutes(now) + "] " + step);
        }
    }

    static String minutes(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}
