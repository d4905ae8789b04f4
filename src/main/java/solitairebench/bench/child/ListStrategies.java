package solitairebench.bench.child;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;

/**
 * Lists the strategies of a plug-in or of an earlier build. The launcher never runs such code itself: a constructor
 * that spins would keep a core busy for the rest of the run.
 *
 * @param name what to call the file in messages
 */
public record ListStrategies(Origin.OriginKind kind, String path, String name, Suites suites)
        implements Task<ListStrategies.Listing> {
    public record Listing(List<Entrant> entrants, List<Plugins.LeftOut> problems) implements Serializable {}

    @Override
    public Listing run() {
        List<Entrant> found = new ArrayList<>();
        if (kind == Origin.OriginKind.WHOLE_BUILD) {
            var build = new WholeBuild(path);
            for (Suite<?> suite : Suite.all()) {
                build.strategies(suite)
                        .forEach(strategy -> found.add(Entrant.of(suite, strategy, new Origin(kind, path, ""))));
            }
            return new Listing(found, List.of());
        }
        var plugins = new Plugins(name);
        for (Suite<?> suite : suites.with(Path.of(path))) {
            plugins.of(suite)
                    .forEach((type, strategy) -> found.add(Entrant.of(suite, strategy, new Origin(kind, path, type))));
        }
        return new Listing(found, plugins.problems());
    }
}
