package solitairebench.bench.plan;

import java.util.List;
import java.util.regex.Pattern;
import solitairebench.results.JvmFlags;

/**
 * The flags that the forks get from the environment, and whose values must reach no file of a run.
 *
 * @param flags those that are not known to be harmless
 */
public record Secrets(List<String> flags) {
    /** Every JVM reads flags from these, and repeats them on its standard error. */
    public static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final Pattern ECHO = Pattern.compile("(Picked up (" + String.join("|", VARIABLES) + ")):.*");

    /** A variable may have several lines, of which only the first is marked when a JVM repeats it. */
    private static final List<String> LATER_LINES = VARIABLES.stream()
            .flatMap(name -> System.getenv().getOrDefault(name, "").lines().skip(1))
            .filter(line -> !line.isBlank())
            .toList();

    public static Secrets of(List<Jvm> jvms) {
        return new Secrets(jvms.stream()
                .flatMap(jvm -> jvm.inheritedFlags().stream())
                .filter(flag -> !JvmFlags.shown(flag).equals(flag))
                .distinct()
                .toList());
    }

    /** A line that a JVM printed, without its repetition of the environment. */
    public static String withoutEcho(String line) {
        return LATER_LINES.contains(line) ? "" : ECHO.matcher(line).replaceAll("$1");
    }

    public String hidden(String line) {
        String text = withoutEcho(line);
        for (String flag : flags) {
            text = text.replace(asListed(flag), asListed(JvmFlags.shown(flag)));
        }
        return text;
    }

    public boolean occurIn(String text) {
        return flags.stream().map(Secrets::asListed).anyMatch(text::contains);
    }

    /** A list of system properties has no -D before them. */
    private static String asListed(String flag) {
        return flag.replaceFirst("^-D", "");
    }
}
