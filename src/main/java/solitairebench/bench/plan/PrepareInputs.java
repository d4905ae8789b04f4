package solitairebench.bench.plan;

import java.nio.file.Path;
import solitairebench.bench.child.Task;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;

/** Makes and searches a recurrence's inputs. That runs the user's code, which the launcher never does. */
record PrepareInputs(Suites suites, String workload, long seed) implements Task<Contest> {
    @Override
    public Contest run() {
        return prepare(suites.all().get(0));
    }

    private <I> Contest prepare(Suite<I> suite) {
        return Inputs.generated(suite, suite.workload(workload), seed).prepare(Path.of(suites.folder()));
    }
}
