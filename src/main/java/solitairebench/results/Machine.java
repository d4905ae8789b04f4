package solitairebench.results;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where a run was made.
 *
 * @param load the one-minute load average at the start; negative where the system has none
 */
public record Machine(
        String cpu, int cores, String os, String jdk, List<String> jvmFlags, String collector, double load) {

    public static Machine current() {
        return running(currentJdk(), List.of(), "");
    }

    public static String currentJdk() {
        return System.getProperty("java.vm.name") + " " + System.getProperty("java.version");
    }

    /** This machine, with the JVM that the forks have. */
    public static Machine running(String jdk, List<String> jvmFlags, String collector) {
        return new Machine(
                cpuModel(),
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
        return traits.entrySet().stream()
                .filter(trait ->
                        !trait.getValue().apply(this).equals(trait.getValue().apply(other)))
                .map(trait -> trait.getKey() + " " + trait.getValue().apply(this) + " against "
                        + trait.getValue().apply(other))
                .toList();
    }

    private static String cpuModel() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse("unknown");
        } catch (IOException notLinux) {
            return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "unknown");
        }
    }
}
