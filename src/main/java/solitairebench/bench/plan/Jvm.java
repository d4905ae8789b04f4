package solitairebench.bench.plan;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.child.StopException;
import solitairebench.results.JvmFlags;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * A JVM that cells run in.
 *
 * @param label as given to {@code --jvm}; otherwise empty
 * @param flags the flags for its command line
 * @param facts what it says of itself; its flags include the environment's
 */
public record Jvm(String label, Path java, List<String> flags, InspectJvm.JvmFacts facts) {
    /** The heap of a fork, unless a flag or a small machine makes it another. */
    public static final int HEAP_MIB = 1024;

    private static final Pattern OPTION = Pattern.compile("(?s)([A-Za-z0-9][A-Za-z0-9._-]{0,39})=\\s*(\\S.*)");
    private static final Pattern FIRST_FLAG = Pattern.compile("(^|\\s)-");
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use(G1|Parallel|Serial|Z|Shenandoah|Epsilon)GC");
    private static final Pattern LARGEST_HEAP = Pattern.compile("(?:-Xmx|-XX:MaxHeapSize=)(.+)");
    private static final Pattern FIRST_HEAP = Pattern.compile("(?:-Xms|-XX:InitialHeapSize=)(.+)");
    private static final Pattern HEAP_BY_RAM = Pattern.compile("-XX:(?:Max|Min|Initial)RAM(.+)");
    private static final Pattern YOUNG = Pattern.compile("(-Xmn|-XX:(?:Max)?NewSize=|-XX:NewRatio=).+");
    private static final int FIRST_JDK_WITH_UNSAFE_FLAG = 23;

    /** Spelled as JMH spells it, or JMH would take it for another JVM and inspect that for each fork. */
    static Path ownJava() {
        return Path.of(org.openjdk.jmh.util.Utils.getCurrentJvm());
    }

    /** Returns a JVM for each {@code LABEL=SPEC}, or this JVM if there is none. Each is started here, so a mistake blames no strategy. */
    static List<Jvm> of(List<String> options, List<String> commonFlags, Prober prober) {
        if (options.isEmpty()) {
            return List.of(inspected("", ownJava(), commonFlags, prober));
        }
        Map<String, Jvm> byLabel = new LinkedHashMap<>();
        for (String option : options) {
            Jvm jvm = parsed(option, commonFlags, prober);
            if (byLabel.put(jvm.label, jvm) != null) {
                throw new BadInputException("--jvm: the label " + Printable.quoted(jvm.label) + " is given twice");
            }
        }
        return List.copyOf(byLabel.values());
    }

    private static Jvm parsed(String option, List<String> commonFlags, Prober prober) {
        Matcher parts = OPTION.matcher(option);
        if (!parts.matches()) {
            throw new BadInputException(
                    "--jvm is a label, '=', and then a JDK's home, JVM flags or both, not " + Printable.quoted(option));
        }
        String spec = parts.group(2);
        int flagsStart = FIRST_FLAG
                .matcher(spec)
                .results()
                .findFirst()
                .map(MatchResult::start)
                .orElse(spec.length());
        String home = spec.substring(0, flagsStart).strip();
        Path java = home.isEmpty()
                ? ownJava()
                : Stream.of("java", "java.exe")
                        .map(name -> Path.of(home, "bin", name).toAbsolutePath())
                        .filter(Files::isExecutable)
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(
                                "--jvm " + parts.group(1) + ": " + home + " is no JDK: it has no bin/java"));
        Stream<String> flags =
                Arrays.stream(spec.substring(flagsStart).split("\\s+", -1)).filter(flag -> !flag.isEmpty());
        return inspected(
                parts.group(1), java, Stream.concat(commonFlags.stream(), flags).toList(), prober);
    }

    private static Jvm inspected(String label, Path java, List<String> given, Prober prober) {
        try {
            List<String> flags = Stream.concat(
                            defaults(prober.ask(java, given, new InspectJvm())).stream(), given.stream())
                    .toList();
            return new Jvm(label, java, flags, prober.ask(java, flags, new InspectJvm()));
        } catch (StopException e) {
            throw new BadInputException(
                    (label.isEmpty() ? "" : "--jvm " + label + ": ") + "the JVM, which must be HotSpot, does not start"
                            + (given.isEmpty() ? "" : " with " + String.join(" ", given)) + ". It says:",
                    e.details().isEmpty() ? List.of(e.reason()) : e.details());
        }
    }

    /**
     * A fixed heap, so that its growth is not measured. A small young generation, which a solver that makes garbage
     * has been through by the end of its warm-up, so that no page faults are. And a named collector, which the JVM
     * would pick by machine.
     */
    private static List<String> defaults(InspectJvm.JvmFacts bare) {
        long heap = Math.min(HEAP_MIB, (memoryBytes() / 4) >> 20);
        if (has(LARGEST_HEAP, bare) || has(HEAP_BY_RAM, bare)) {
            heap = bare.maxHeapBytes() >> 20;
        } else if (has(FIRST_HEAP, bare)) {
            heap = bare.initialHeapBytes() >> 20;
        }
        String size = heap % 1024 == 0 ? heap / 1024 + "g" : heap + "m";
        List<String> flags = new ArrayList<>();
        flags.addAll(has(FIRST_HEAP, bare) ? List.of() : List.of("-Xms" + size));
        flags.addAll(has(LARGEST_HEAP, bare) ? List.of() : List.of("-Xmx" + size));
        flags.addAll(has(YOUNG, bare) ? List.of() : List.of("-Xmn" + Math.max(1, Math.min(64, heap / 4)) + "m"));
        if (!has(COLLECTOR, bare)) {
            flags.add("-XX:+UseG1GC");
        }
        if (bare.feature() >= FIRST_JDK_WITH_UNSAFE_FLAG) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        return flags;
    }

    private static boolean has(Pattern flag, InspectJvm.JvmFacts facts) {
        return facts.flags().stream().anyMatch(flag.asMatchPredicate());
    }

    /** Returns the machine's memory or, in a container, its limit. */
    private static long memoryBytes() {
        return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
    }

    /** How many of its forks the memory holds with their whole heaps in use. */
    long mostAtOnce() {
        return memoryBytes() * 3 / 4 / facts.maxHeapBytes();
    }

    /** The flags that it really has, as a run may publish them. */
    public List<String> recordedFlags() {
        return facts.flags().stream().map(JvmFlags::shown).toList();
    }

    /** The flags that it really has, less those that size the heap. */
    public List<String> flagsWithoutHeap() {
        return facts.flags().stream().filter(flag -> !JvmFlags.sizesHeap(flag)).toList();
    }
}
