package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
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
        unequal("The jvmArgs differ", flags(before), flags(after)).ifPresent(warnings::add);
        return warnings;
    }

    /** Whether an operation means the same in both. CSV does not say, and is given the benefit of the doubt. */
    static boolean countAlike(Result old, Result recent) {
        boolean bothSay =
                !old.score().forks().isEmpty() && !recent.score().forks().isEmpty();
        return old.settings().unusual().equals(recent.settings().unusual())
                && (!bothSay || old.settings().batchSize() == recent.settings().batchSize());
    }

    static String drift(List<Comparison.Change> changes, double threshold) {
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

    private static List<String> flags(Dataset dataset) {
        return dataset.results().stream()
                .flatMap(result -> Stream.ofNullable(result.settings().jvmArgs()))
                .map(flags -> flags.isEmpty() ? "none" : String.join(" ", flags))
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
        if (old.seed() != recent.seed()) {
            warnings.add("The inputs differ: seed " + old.seed() + " against " + recent.seed() + ".");
        }
        for (RunInfo.WorkloadInfo first : old.workloads()) {
            if (recent.workloads().stream()
                    .anyMatch(second -> second.title().equals(first.title())
                            && !second.digest().equals(first.digest()))) {
                warnings.add("The inputs of " + first.title() + " differ.");
            }
        }
        old.caveats().forEach(caveat -> warnings.add("Old: " + caveat));
        recent.caveats().forEach(caveat -> warnings.add("New: " + caveat));
        return warnings;
    }
}
