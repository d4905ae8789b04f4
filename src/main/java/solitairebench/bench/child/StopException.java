package solitairebench.bench.child;

import java.util.List;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.Printable;
import solitairebench.text.Problem;
import solitairebench.verify.CheckFailure;

/** Why a cell is not measured, with the strategy's own stack frames if it threw. */
public final class StopException extends Problem {
    private static final long serialVersionUID = 1;

    private final RunInfo.Status status;

    private final String input;

    public StopException(RunInfo.Status status, String reason, List<String> frames) {
        this(status, reason, frames, "");
    }

    private StopException(RunInfo.Status status, String reason, List<String> frames, String input) {
        super(Printable.of(reason), frames);
        this.status = status;
        this.input = input;
    }

    /** Returns the text of the input on which the strategy failed, or an empty one if that is unknown. */
    public String input() {
        return input;
    }

    public static StopException failed(String reason) {
        return new StopException(RunInfo.Status.FAILED, reason, List.of());
    }

    public static StopException of(Throwable thrown) {
        if (thrown instanceof StopException stop) {
            return stop;
        }
        if (thrown instanceof GaveUpException) {
            return new StopException(RunInfo.Status.GAVE_UP, String.valueOf(thrown.getMessage()), List.of());
        }
        return thrown instanceof CheckFailure failure
                ? new StopException(
                        RunInfo.Status.FAILED, String.valueOf(failure.getMessage()), failure.details(), failure.input())
                : new StopException(RunInfo.Status.FAILED, "threw " + thrown, CheckFailure.framesOf(thrown));
    }

    public RunInfo.Status status() {
        return status;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
