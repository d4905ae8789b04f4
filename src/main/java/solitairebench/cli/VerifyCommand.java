package solitairebench.cli;

import java.io.InputStream;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import solitairebench.analysis.Words;
import solitairebench.search.Unpruned;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.text.Output;
import solitairebench.text.Printable;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Contract;
import solitairebench.verify.Oracle;
import solitairebench.verify.Watchdog;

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

    @Mixin
    RecurrenceOption recurrence;

    @Override
    public int run(InputStream stdin, Output output) {
        return plugins.run(recurrence.files(), output, suites -> {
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
                var contract = new Contract<>(suite.puzzle(), oracle, strategy, Watchdog.TIME_PER_CALL);
                // A written layout may not fit a recurrence, which is no fault of either.
                boolean mayDecline = strategy instanceof Unpruned || suite.isRecurrence();
                Optional<String> ofTimed = contract.refusalOfTimed();
                Optional<String> ofAll = mayDecline ? contract.refusalOfAll() : Optional.empty();
                if (ofAll.isPresent()) {
                    output.print("skipped " + name + ": " + Printable.of(ofAll.get()) + "\n");
                } else {
                    String checked = name + " ("
                            + Words.count(
                                    contract.verify(), suite.puzzle().about().inputNoun()) + ")";
                    output.print(
                            ofTimed.map(reason -> "partly  " + checked + ": bench declines it " + Printable.of(reason))
                                            .orElse("ok      " + checked)
                                    + "\n");
                }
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
