package solitairebench.bench.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.ListStrategies;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.StopException;
import solitairebench.bench.child.WholeBuild;
import solitairebench.results.Side;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/**
 * The strategies that a request can mean.
 *
 * @param current the built-in ones and the plug-ins'
 * @param earlier the strategies of {@code --against}
 * @param leftOut whether any could not be loaded
 */
record Roster(List<Entrant> current, List<Entrant> earlier, boolean leftOut) {

    static Roster of(Request request, Suites suites, UserCompiler compiling, Output output) {
        List<Entrant> current = new ArrayList<>();
        List<Plugins.LeftOut> problems = new ArrayList<>();
        // Two builds are loaded in the same way, or the difference would be measured too.
        boolean twoBuilds = request.against() != null && request.plugins().isEmpty();
        Origin builtIn = twoBuilds
                ? new Origin(Origin.OriginKind.WHOLE_BUILD, System.getProperty("java.class.path"), "")
                : Origin.THIS_BUILD;
        for (Suite<?> suite : suites.all()) {
            suite.catalogue().strategies().forEach(strategy -> current.add(Entrant.of(suite, strategy, builtIn)));
        }
        for (Path plugin : request.plugins()) {
            for (Entrant entrant : list(Origin.OriginKind.PLUGIN, plugin, suites, compiling, problems)) {
                if (current.stream().anyMatch(entrant::sharesIdWith)) {
                    problems.add(Plugins.LeftOut.taken(plugin, entrant.origin().className(), entrant.id()));
                } else {
                    current.add(entrant);
                }
            }
        }
        Path old = request.against();
        List<Entrant> earlier = old == null
                ? List.of()
                : list(
                        twoBuilds ? Origin.OriginKind.WHOLE_BUILD : Origin.OriginKind.PLUGIN,
                        old,
                        suites,
                        compiling,
                        problems);
        problems.forEach(problem -> output.error(problem.message(), problem.frames()));
        if (old != null
                && earlier.stream().noneMatch(entrant -> current.stream().anyMatch(entrant::sharesIdWith))) {
            throw new BadInputException("--against: " + old + " must have the same id as the plug-in, but has "
                    + earlier.stream().map(Entrant::id).toList());
        }
        return new Roster(
                current.stream()
                        .map(entrant -> entrant.on(old == null ? Side.NONE : Side.NEW))
                        .toList(),
                earlier.stream().map(entrant -> entrant.on(Side.OLD)).toList(),
                !problems.isEmpty());
    }

    private static List<Entrant> list(
            Origin.OriginKind kind, Path file, Suites suites, UserCompiler compiling, List<Plugins.LeftOut> problems) {
        Path classes = kind == Origin.OriginKind.PLUGIN ? compiling.classesOf(file, suites) : earlierBuild(file);
        try {
            ListStrategies.Listing listing = compiling
                    .prober()
                    .ask(
                            Jvm.ownJava(),
                            List.of(),
                            new ListStrategies(kind, classes.toString(), file.toString(), suites));
            problems.addAll(listing.problems());
            return listing.entrants();
        } catch (StopException e) {
            problems.add(new Plugins.LeftOut(file + ": left out while loading: " + e.reason(), e.details()));
            return List.of();
        }
    }

    private static Path earlierBuild(Path jar) {
        if (!Files.exists(jar)) {
            throw new BadInputException(jar + ": no such file");
        }
        if (jar.toString().endsWith(".java") || !Plugins.holds(jar, WholeBuild.MARK)) {
            throw new BadInputException("--against: " + jar
                    + " is no solitaire-bench.jar; for a plug-in, give its new version with --plugin");
        }
        return jar.toAbsolutePath();
    }

    Stream<Entrant> all() {
        return Stream.concat(earlier.stream(), current.stream());
    }
}
