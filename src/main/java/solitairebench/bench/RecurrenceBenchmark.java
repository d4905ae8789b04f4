package solitairebench.bench;

import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import solitairebench.bench.child.OperationSource;
import solitairebench.bench.child.Operations;
import solitairebench.compiling.Javac;
import solitairebench.layouts.RecurrenceCompiler;
import solitairebench.layouts.UsersFiles;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.TempFolder;

/** Inputs of a user's recurrence solved per second. Under plain JMH, the property {@code recurrence} names its file. */
public class RecurrenceBenchmark extends Harness {
    @Param("bottom-up")
    public String strategy;

    @Param("any-weights")
    public String workload;

    @Override
    Operations<?> load(OperationSource source) {
        return source.load(this::compiled, strategy, workload);
    }

    private Suite<?> compiled() {
        Path file = Path.of(System.getProperty("recurrence", "src/examples/java/Knapsack.java"));
        TempFolder scratch = TempFolder.create();
        Runtime.getRuntime().addShutdownHook(new Thread(scratch::close));
        var suites = new Suites(scratch.path().toString());
        new RecurrenceCompiler(
                        new UsersFiles(List.of(file.toString()), List.of()), suites.folders(), Javac.FOR_THIS_JVM)
                .compile(List.of(workload), Workload.DEFAULT_SEED);
        return suites.all().get(0);
    }
}
