package solitairebench.bench.child;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.List;
import solitairebench.results.Machine;

/** Asks a JVM what it is, since the environment can add flags to those on its command line. */
public record InspectJvm() implements Task<InspectJvm.Facts> {
    public record Facts(String jdk, int feature, List<String> flags, String collector, long maxHeapBytes)
            implements Serializable {}

    @Override
    public Facts run() {
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.startsWith("-D" + Lifeline.PROPERTY))
                .toList();
        return new Facts(
                Machine.currentJdk(),
                Runtime.version().feature(),
                flags,
                collector(),
                Runtime.getRuntime().maxMemory());
    }

    private static String collector() {
        var options = ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class);
        for (String name : List.of("G1", "Parallel", "Serial", "Z", "Shenandoah", "Epsilon")) {
            try {
                if (Boolean.parseBoolean(
                        options.getVMOption("Use" + name + "GC").getValue())) {
                    return name;
                }
            } catch (IllegalArgumentException notInThisBuild) {
                // The next may be.
            }
        }
        return "unknown";
    }

    @Override
    public Class<Facts> replyType() {
        return Facts.class;
    }
}
