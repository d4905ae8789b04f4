package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import solitairebench.search.SimpleStrategy;
import solitairebench.strategy.Catalogue;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;

/** A user's recurrence, as the harness sees any search. Making one runs none of the user's code. */
public final class RecurrencePuzzle implements Puzzle<Case> {
    public static final List<String> LAYOUTS =
            Arrays.stream(Layout.values()).map(Layout::id).toList();

    private final Findings findings;
    private final UserClass user;
    private final Map<Case, Double> tableSizes = new ConcurrentHashMap<>();

    public RecurrencePuzzle(Findings findings, ClassLoader loader) {
        this.findings = findings;
        try {
            this.user = new UserClass(findings.file(), Class.forName(findings.className(), false, loader));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    Findings findings() {
        return findings;
    }

    UserClass user() {
        return user;
    }

    public Catalogue<Case> catalogue() {
        return new Catalogue<>(Arrays.stream(Layout.values())
                .<Strategy<Case>>map(layout -> new WrittenLayout(layout, this))
                .toList());
    }

    @Override
    public About about() {
        String name = user.type.getSimpleName();
        return new About(
                name, name, "Your recurrence, whose memoised method is " + user.method.getName() + ".", "input", false);
    }

    @Override
    public List<Workload<Case>> workloads() {
        return findings.workloads().entrySet().stream()
                .map(one -> Workload.<Case>of(
                        one.getKey(),
                        one.getValue().inputs().size() + " inputs",
                        one.getValue().inputs().size(),
                        1,
                        seeds -> () -> new Case(one.getKey(), seeds.nextLong())))
                .toList();
    }

    /** The inputs of a workload that are timed. */
    public Mix mix(String workload) {
        return requireNonNull(findings.workloads().get(workload));
    }

    Searched search(Case input) {
        return findings.searched(input)
                .orElseGet(() -> new PlainSearch(user, new Calls(user.method.getParameterCount())).search(input));
    }

    /** It makes the input now, so that no clock sees that. */
    @Override
    public Case parse(String line) {
        Case input = Case.parse(line);
        long fingerprint = Fingerprint.of(user.inputOf(input));
        findings.searched(input)
                .ifPresent(studied -> user.requireRepeated(input.workload(), studied.fingerprint() == fingerprint));
        return input;
    }

    @Override
    public double tableSize(Case input) {
        return tableSizes.computeIfAbsent(
                input,
                unseen -> findings.searched(input)
                        .map(Searched::tableSize)
                        .orElseGet(() -> UserClass.product(user.sizes(input))));
    }

    @Override
    public Class<?> pluginType() {
        return user.type;
    }

    /** A subclass is parallel if a constructor takes its number of threads. */
    @Override
    public Strategy<Case> adopt(Class<?> plugin) {
        boolean parallel = Arrays.stream(plugin.getConstructors())
                .anyMatch(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] {int.class}));
        return new SimpleStrategy<>(
                Layout.idOf(plugin.getSimpleName()),
                "Your own subclass " + plugin.getSimpleName(),
                parallel,
                input -> {
                    // Whoever times it asks this first.
                    user.inputOf(input);
                    return Optional.empty();
                },
                threads -> new LayoutSolver(
                        user, () -> parallel ? UserClass.instantiate(plugin, threads) : UserClass.instantiate(plugin)));
    }
}
