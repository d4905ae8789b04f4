package solitairebench.cli;

import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import solitairebench.analysis.Words;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.Output;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Contract;
import solitairebench.verify.Oracle;

@Command(
        name = "verify",
        description = "Run the correctness suite on every strategy.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench verify --plugin Mine.java --strategy mine")
final class VerifyCommand implements Commands.Action {
    @Mixin
    StrategyOption strategies = new StrategyOption();

    @Mixin
    PluginOption plugins;

    @Override
    public int run(InputStream stdin, Output output) {
        return plugins.run(Suite.all(), output, suites -> {
            strategies.ids =
                    Suite.select(strategies.ids, suites.stream().flatMap(suite -> suite.catalogue().ids().stream()));
            boolean failed = false;
            for (Suite<?> suite : suites) {
                failed |= !verify(suite, output);
            }
            return failed;
        });
    }

    private <I> boolean verify(Suite<I> suite, Output output) {
        Oracle<I> oracle = suite.oracle().get();
        boolean allPassed = true;
        for (Strategy<I> strategy : suite.catalogue().strategies()) {
            if (!strategies.ids.isEmpty() && !strategies.ids.contains(strategy.id())) {
                continue;
            }
            String name = suite.puzzle().name() + " " + strategy.id();
            try {
                int inputs = new Contract<>(suite.puzzle(), oracle, strategy, Contract.TIME_PER_INPUT).verify();
                output.print("ok      " + name + " ("
                        + Words.count(inputs, suite.puzzle().inputNoun()) + ")\n");
            } catch (CheckFailure e) {
                output.print("FAILED  " + name + ": " + Printable.of(String.valueOf(e.getMessage())) + "\n");
                e.details().forEach(frame -> output.print(Printable.of(frame) + "\n"));
                allPassed = false;
            }
            output.flush();
        }
        return allPassed;
    }
}
