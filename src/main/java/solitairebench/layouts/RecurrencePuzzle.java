package solitairebench.layouts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.studying.Driver;
import solitairebench.layouts.studying.InputSample;
import solitairebench.layouts.studying.KeptResults;
import solitairebench.layouts.studying.PlainSearch;
import solitairebench.layouts.studying.SearchResult;
import solitairebench.layouts.studying.SeededInput;
import solitairebench.recurrence.Lifetime;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;

/** A user's recurrence, as the harness sees any search. Making one runs none of the user's code. */
public final class RecurrencePuzzle implements Puzzle<SeededInput> {
    /** The id of a plug-in that declares the marked class itself. */
    public static final String YOURS = "yours";

    final Findings findings;
    private final Function<String, ClassLoader> loaders;
    private final Map<String, Driver> drivers = new ConcurrentHashMap<>();
    private final String ownFolder;
    private final Driver own;

    /** {@code loaders} put a class folder ahead of the plain classes. The {@code own} one is that of the strategy in question. */
    public RecurrencePuzzle(Findings findings, Function<String, ClassLoader> loaders, String own) {
        this.findings = findings;
        this.loaders = loaders;
        this.ownFolder = own;
        this.own = driver(own);
    }

    Driver driver(String folder) {
        return drivers.computeIfAbsent(folder, unseen -> new Driver(findings.code(), loaders.apply(folder)));
    }

    public Catalogue<SeededInput> catalogue() {
        return new Catalogue<>(Arrays.stream(Layout.values())
                .<Strategy<SeededInput>>map(layout -> new WrittenLayout(layout, this))
                .toList());
    }

    @Override
    public About about() {
        String name = findings.code().marked().replaceFirst(".*[.$](?=.)", "");
        return new About(
                name,
                name,
                "Your class, with a memo for "
                        + findings.code().methods().stream().map(Method::name).collect(joining(", ")) + ".",
                "input",
                false);
    }

    @Override
    public List<Workload<SeededInput>> workloads() {
        return findings.workloads().entrySet().stream()
                .map(one -> Workload.<SeededInput>of(
                        one.getKey(),
                        one.getValue().inputs().size() + " inputs",
                        one.getValue().inputs().size(),
                        1,
                        seeds -> () -> new SeededInput(one.getKey(), seeds.nextLong())))
                .toList();
    }

    /** The inputs of a workload that are timed. */
    public InputSample sample(String workload) {
        return requireNonNull(findings.workloads().get(workload));
    }

    SearchResult search(SeededInput input) {
        return findings.searched(input).orElseGet(() -> PlainSearch.of(driver(Findings.TRACED), input));
    }

    /** Parsing also makes the input, so that no clock sees that work. */
    @Override
    public SeededInput parse(String line) {
        SeededInput input = SeededInput.parse(line);
        findings.searched(input).ifPresent(studied -> own.requireRepeated(input, studied.fingerprint()));
        return input;
    }

    @Override
    public Class<?> pluginType() {
        return own.type();
    }

    /** A subclass is parallel if a constructor takes its number of threads. */
    @Override
    public Strategy<SeededInput> adopt(Class<?> plugin) {
        boolean yours = plugin == own.type();
        boolean parallel = !yours
                && Arrays.stream(plugin.getConstructors())
                        .anyMatch(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] {int.class}));
        Map<String, Optional<String>> keptResults = new ConcurrentHashMap<>();
        return new SimpleStrategy<>(
                yours
                        ? YOURS
                        : plugin.getSimpleName()
                                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-")
                                .toLowerCase(Locale.ROOT),
                yours ? "Your own version of " + name() : "Your own subclass " + plugin.getSimpleName(),
                parallel,
                input -> {
                    // Whoever times it asks this first.
                    own.inputOf(input);
                    return keptResults.computeIfAbsent(
                            input.workload(), workload -> keptResultsOf(plugin.getName(), parallel, workload));
                },
                threads -> new LayoutSolver(
                        own, () -> parallel ? Driver.instantiate(plugin, threads) : Driver.instantiate(plugin)));
    }

    /** A memo in a field is meant to last, and gets a new recurrence for each operation instead. */
    private Optional<String> keptResultsOf(String plugin, boolean parallel, String workload) {
        var unused = new Driver(findings.code(), loaders.apply(ownFolder));
        return parallel || findings.code().lifetime() == Lifetime.OBJECT
                ? Optional.empty()
                : KeptResults.of(unused, () -> Driver.instantiate(unused.load(plugin)), sample(workload));
    }

    /** Says why no memo is a real gain on a workload; empty if one may be. */
    public String withoutGain(String workload) {
        return findings.withoutGain().getOrDefault(workload, "");
    }
}
