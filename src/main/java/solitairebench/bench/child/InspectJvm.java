package solitairebench.bench.child;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.results.Machine;

/** Asks a JVM what it is, since the environment can add flags to those on its command line. */
public record InspectJvm() implements Task<InspectJvm.JvmFacts> {
    public record JvmFacts(
            String jdk,
            int feature,
            List<String> flags,
            String collector,
            long initialHeapBytes,
            long maxHeapBytes,
            int processors)
            implements Serializable {}

    @Override
    public JvmFacts run() {
        String collector = Stream.of("G1", "Parallel", "Serial", "Z", "Shenandoah", "Epsilon")
                .filter(name -> option("Use" + name + "GC").equals(Optional.of("true")))
                .findFirst()
                .orElse("unknown");
        return new JvmFacts(
                Machine.currentJdk(),
                Runtime.version().feature(),
                ownFlags(),
                collector,
                bytes("InitialHeapSize"),
                bytes("MaxHeapSize"),
                Runtime.getRuntime().availableProcessors());
    }

    /** This JVM's flags, as a command line takes them. It lists those of a {@code -XX:Flags} file without their prefix. */
    public static List<String> ownFlags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.startsWith("-D" + LauncherWatch.PROPERTY) && !flag.startsWith("-XX:Flags="))
                .map(flag -> !flag.startsWith("-") || option(flag.substring(1)).isPresent() ? "-XX:" + flag : flag)
                .toList();
    }

    static long bytes(String name) {
        return Long.parseLong(option(name).orElseThrow(() -> StopException.failed("bench needs a HotSpot JVM")));
    }

    private static Optional<String> option(String name) {
        try {
            return Optional.ofNullable(
                            ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class))
                    .map(options -> options.getVMOption(name).getValue());
        } catch (IllegalArgumentException | UnsupportedOperationException notInThisJvm) {
            return Optional.empty();
        }
    }
}
