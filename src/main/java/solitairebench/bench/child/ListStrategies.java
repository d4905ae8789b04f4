package solitairebench.bench.child;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/**
 * Lists the strategies of a plug-in or of an earlier build. The launcher never runs such code itself: a constructor
 * that spins would keep a core busy for the rest of the run.
 *
 * @param name what to call the file in messages
 */
public record ListStrategies(Origin.Kind kind, String path, String name) implements Task<ListStrategies.Listing> {
    public record Listing(List<Entrant> entrants, List<Plugins.LeftOut> problems) implements Serializable {}

    @Override
    public Listing run() {
        List<Entrant> found = new ArrayList<>();
        if (kind == Origin.Kind.WHOLE_BUILD) {
            var build = new WholeBuild(path);
            for (Suite<?> suite : Suite.all()) {
                build.strategies(suite)
                        .forEach(strategy -> found.add(Entrant.of(suite, strategy, new Origin(kind, path, ""))));
            }
            return new Listing(found, List.of());
        }
        Plugins plugins = Plugins.in(Path.of(path), name);
        for (Suite<?> suite : Suite.all()) {
            for (Strategy<?> strategy : plugins.addTo(suite).catalogue().strategies()) {
                plugins.classOf(strategy)
                        .ifPresent(type -> found.add(Entrant.of(suite, strategy, new Origin(kind, path, type))));
            }
        }
        return new Listing(found, plugins.problems());
    }
}
