package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Where a run was made.
 *
 * @param cpuDetails its family, model and cache sizes; empty if unknown
 * @param load the one-minute load average at the start; negative where the system has none
 */
public record Machine(
        String cpu,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String cpuDetails,
        int cores,
        String os,
        String jdk,
        List<String> jvmFlags,
        String collector,
        double load) {

    public static Machine current() {
        return running(currentJdk(), List.of(), "");
    }

    public static String currentJdk() {
        return System.getProperty("java.vm.name") + " " + System.getProperty("java.version");
    }

    /** This machine, with the JVM that the forks have. */
    public static Machine running(String jdk, List<String> jvmFlags, String collector) {
        Processor processor = Processor.ofThisMachine();
        return new Machine(
                processor.name(),
                processor.details(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                jdk,
                jvmFlags,
                collector,
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }

    /** Describes how hardware, system and JDK differ. */
    public List<String> differencesFrom(Machine other) {
        Map<String, Function<Machine, Object>> traits = new TreeMap<>(
                Map.of("CPU", Machine::cpu, "cores", Machine::cores, "OS", Machine::os, "JDK", Machine::jdk));
        if (!cpuDetails.isEmpty() && !other.cpuDetails.isEmpty()) {
            traits.put("CPU model", Machine::cpuDetails);
        }
        return traits.entrySet().stream()
                .filter(trait ->
                        !trait.getValue().apply(this).equals(trait.getValue().apply(other)))
                .map(trait -> trait.getKey() + " " + trait.getValue().apply(this) + " against "
                        + trait.getValue().apply(other))
                .toList();
    }
}
