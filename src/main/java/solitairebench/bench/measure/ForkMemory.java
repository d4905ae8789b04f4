package solitairebench.bench.measure;

import java.lang.management.ManagementFactory;
import java.util.List;
import solitairebench.bench.plan.Jvm;

/** How forks' heaps use the machine's memory. */
final class ForkMemory {
    private static final String PRE_TOUCH = "AlwaysPreTouch";

    /** In bytes a second. At this rate, page faults can take a hundredth of the time. */
    private static final double NOTABLE_GARBAGE = 10e6;

    private ForkMemory() {}

    /** How many forks fit with their whole heaps in use. */
    static long mostAtOnce(Jvm jvm) {
        long memory = ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getTotalMemorySize();
        return memory * 3 / 4 / jvm.facts().maxHeapBytes();
    }

    /**
     * The flags to add for a solver that allocates so many bytes a second. A short fork would spend its life on heap
     * that was never used, and time a page fault for every 4 KiB. Touching the heap beforehand can take longer than
     * the JVM's start, so solvers that make no garbage go without.
     */
    static List<String> flagsFor(Jvm jvm, double garbageRate) {
        boolean userChose = jvm.facts().flags().stream().anyMatch(flag -> flag.endsWith(PRE_TOUCH));
        return garbageRate < NOTABLE_GARBAGE || userChose || mostAtOnce(jvm) < 2
                ? List.of()
                : List.of("-XX:+" + PRE_TOUCH);
    }
}
