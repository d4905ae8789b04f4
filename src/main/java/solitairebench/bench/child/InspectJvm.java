package solitairebench.bench.child;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.results.Machine;

/** Asks a JVM what it is, since the environment can add flags to those on its command line. */
public record InspectJvm() implements Task<InspectJvm.Facts> {
    public record Facts(
            String jdk,
            int feature,
            List<String> flags,
            String collector,
            long initialHeapBytes,
            long maxHeapBytes,
            int processors)
            implements Serializable {}

    @Override
    public Facts run() {
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.startsWith("-D" + Lifeline.PROPERTY))
                .toList();
        String collector = Stream.of("G1", "Parallel", "Serial", "Z", "Shenandoah", "Epsilon")
                .filter(name -> option("Use" + name + "GC").equals(Optional.of("true")))
                .findFirst()
                .orElse("unknown");
        return new Facts(
                Machine.currentJdk(),
                Runtime.version().feature(),
                flags,
                collector,
                bytes("InitialHeapSize"),
                bytes("MaxHeapSize"),
                Runtime.getRuntime().availableProcessors());
    }

    static long bytes(String name) {
        return Long.parseLong(option(name).orElseThrow(() -> Stop.failed("bench needs a HotSpot JVM")));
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
