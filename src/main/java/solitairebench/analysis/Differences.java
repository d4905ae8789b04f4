package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.JvmFlags;
import solitairebench.results.RunInfo;

/** What may set two separate runs apart, other than the code. */
final class Differences {
    private static final int FEWEST_FOR_A_TREND = 3;

    private Differences() {}

    static List<String> between(Dataset before, Dataset after) {
        List<String> warnings = new ArrayList<>(before.skipped());
        warnings.addAll(after.skipped());
        if (before.run().isPresent() && after.run().isPresent()) {
            warnings.addAll(between(before.run().orElseThrow(), after.run().orElseThrow()));
        } else {
            unequal("The JDK differs", before.jvms(), after.jvms()).ifPresent(warnings::add);
        }
        unequalFlags(before, after).ifPresent(warnings::add);
        unequal(
                        "The warm-up differs",
                        before.distinct(result -> result.settings().warmUp()),
                        after.distinct(result -> result.settings().warmUp()))
                .ifPresent(warnings::add);
        return warnings;
    }

    static String drift(List<Change> changes, double threshold) {
        double[] ratios = changes.stream()
                .mapToDouble(change -> change.ratio().value())
                .filter(Double::isFinite)
                .toArray();
        double noticeable = 1 + Math.max(0.02, threshold / 2);
        long up = Arrays.stream(ratios).filter(ratio -> ratio > noticeable).count();
        long down =
                Arrays.stream(ratios).filter(ratio -> ratio < 1 / noticeable).count();
        String advice = "bench --against measures old and new in the same rounds.";
        if (ratios.length >= FEWEST_FOR_A_TREND && 3 * Math.max(up, down) >= 2L * ratios.length) {
            return "LIKELY DRIFT: " + Math.max(up, down) + " of " + ratios.length + " cells got "
                    + (up > down ? "slower" : "faster")
                    + " together. That may be the machine and not the code, and no interval here can tell; " + advice;
        }
        return "These are separate runs, so drift in the machine's speed between them is invisible here; " + advice;
    }

    /** Flags are compared whole, but their values may be secrets. */
    private static Optional<String> unequalFlags(Dataset before, Dataset after) {
        Set<List<String>> old = flags(before);
        Set<List<String>> recent = flags(after);
        if (old.isEmpty() || recent.isEmpty() || old.equals(recent)) {
            return Optional.empty();
        }
        return unequal("The jvmArgs differ", shown(old), shown(recent))
                .or(() -> Optional.of("The jvmArgs differ in a value that is not shown: " + shown(old) + "."));
    }

    private static Set<List<String>> flags(Dataset dataset) {
        return dataset.results().stream()
                .flatMap(result -> Stream.ofNullable(result.settings().jvmArgs()))
                .collect(Collectors.toSet());
    }

    private static List<String> shown(Set<List<String>> flagSets) {
        return flagSets.stream()
                .map(flags -> flags.isEmpty() ? "none" : JvmFlags.shown(flags))
                .distinct()
                .sorted()
                .toList();
    }

    private static Optional<String> unequal(String what, List<String> old, List<String> recent) {
        return old.isEmpty() || recent.isEmpty() || old.equals(recent)
                ? Optional.empty()
                : Optional.of(what + ": " + old + " against " + recent + ".");
    }

    private static List<String> between(RunInfo old, RunInfo recent) {
        List<String> warnings = new ArrayList<>();
        old.machine()
                .differencesFrom(recent.machine())
                .forEach(trait -> warnings.add("The machine differs: " + trait + "."));

        old.caveats().forEach(caveat -> warnings.add("Old: " + caveat));
        recent.caveats().forEach(caveat -> warnings.add("New: " + caveat));
        return warnings;
    }
}
