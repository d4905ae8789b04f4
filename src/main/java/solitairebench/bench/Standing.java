package solitairebench.bench;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.Printable;
import solitairebench.verify.CellCheck;
import solitairebench.verify.CheckFailure;

/** Whether a cell may be measured and, in one line, how that was found out or why not. */
record Standing(RunInfo.Status status, String detail) {
    Standing {
        detail = Printable.of(detail);
    }

    /** Runs a strategy's code, and turns whatever it throws into a standing. */
    static Standing of(Supplier<Standing> attempt) {
        try {
            return attempt.get();
        } catch (GaveUpException e) {
            return new Standing(RunInfo.Status.GAVE_UP, String.valueOf(e.getMessage()));
        } catch (CheckFailure e) {
            return new Standing(RunInfo.Status.FAILED, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            return new Standing(RunInfo.Status.FAILED, "threw " + e);
        }
    }

    static <I> Standing check(Suite<I> suite, Strategy<I> strategy, int threads, List<List<I>> batches) {
        List<I> inputs = batches.stream().flatMap(List::stream).toList();
        return inputs.stream()
                .map(strategy::declines)
                .flatMap(Optional::stream)
                .findFirst()
                .map(reason -> new Standing(RunInfo.Status.DECLINED, reason))
                .orElseGet(() -> new Standing(
                        RunInfo.Status.MEASURED,
                        "checked " + CellCheck.run(suite.oracle().get(), strategy, threads, inputs)));
    }
}
