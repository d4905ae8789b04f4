package solitairebench.results;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides what may be shown of a JVM flag. A value can be a password, so only those known to be harmless are. */
public final class JvmFlags {
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "-X(mx|ms|mn|ss)\\d+[a-zA-Z]?",
            "-X(share|showSettings):\\w+",
            "-D(file|stdout|stderr)\\.encoding=[\\w-]+",
            "-XX:\\w+=-?[\\d.]+[kKmMgGtT]?",
            "-XX:(ShenandoahGC\\w+|CompilationMode|NativeMemoryTracking)=[\\w-]+",
            "-XX:Compile(Command|Only)=[\\w*][\\w*$.,:/ ]*",
            "--(add-modules|add-opens|add-exports|enable-native-access|sun-misc-unsafe-memory-access)=\\w[\\w./,=-]*"));

    private static final Pattern AGENT =
            Pattern.compile("(-javaagent:|-agentpath:|-agentlib:)(?:[^=]*[/\\\\])?([^=]*)");
    private static final Pattern NAME = Pattern.compile("(-XX:)?[-+\\w][^=:\\s]*");

    private static final Pattern HEAP_SIZE = Pattern.compile(
            "(?<!\\S)[\"']?(-Xm[xsn]|-XX:((Max|Min|Initial|SoftMax)HeapSize=|(Max)?NewSize=|NewRatio=|(Max|Min|Initial)RAM))\\S+");

    private JvmFlags() {}

    /** Whether a flag sizes the heap or its young generation. */
    public static boolean sizesHeap(String flag) {
        return HEAP_SIZE.matcher(flag).matches();
    }

    /** Removes the flags that size the heap from the value of a variable such as {@code JAVA_TOOL_OPTIONS}. */
    public static String withoutHeapSizes(String flags) {
        return HEAP_SIZE.matcher(flags).replaceAll("");
    }

    /** Heap, collector and compiler flags whole, and any other by its name alone. */
    public static String shown(String flag) {
        if (HARMLESS.matcher(flag).matches()) {
            return flag;
        }
        Matcher agent = AGENT.matcher(flag);
        if (agent.lookingAt()) {
            return agent.group(1) + agent.group(2);
        }
        // JMH's files hold the value of an option such as -cp as a word of its own.
        Matcher name = NAME.matcher(flag);
        return flag.startsWith("-") && name.lookingAt() ? name.group() : "...";
    }

    public static String shown(List<String> flags) {
        return flags.stream().map(JvmFlags::shown).collect(Collectors.joining(" "));
    }
}
