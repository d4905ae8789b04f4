package solitairebench.bench.child;

import solitairebench.suite.Suite;
import solitairebench.verify.Checkpoint;
import solitairebench.verify.Contract;
import solitairebench.verify.Watchdog;

/** Puts a strategy through the correctness suite, from a checkpoint to the next. */
public record CheckContract(CellSpec cell, Checkpoint from) implements Task<Checkpoint> {
    @Override
    public Checkpoint run() {
        return resume(cell.suite());
    }

    private <I> Checkpoint resume(Suite<I> suite) {
        return new Contract<>(suite.puzzle(), suite.oracle().get(), cell.load(suite), Watchdog.TIME_PER_CALL)
                .resume(from);
    }
}
