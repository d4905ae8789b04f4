package solitairebench.bench.plan;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.results.JvmFlags;

/** The values of the forks' flags that are not known to be harmless. They must reach no file of a run. */
public final class Secrets {
    /** Every JVM reads flags from these, and repeats them on its standard error. */
    public static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final Pattern ECHO = Pattern.compile("(Picked up (" + String.join("|", VARIABLES) + ")):.*");

    /** A value such as 1 or true stands in any log for other reasons, so it goes only where it follows its name. */
    private static final Pattern COMMONPLACE = Pattern.compile(".{0,3}|true|false");

    /** A variable may have several lines, of which only the first is marked when a JVM repeats it. */
    private static final List<String> LATER_LINES = VARIABLES.stream()
            .flatMap(name -> System.getenv().getOrDefault(name, "").lines().skip(1))
            .filter(line -> !line.isBlank())
            .toList();

    /** What to replace, in this order, and with what. */
    private final Map<Pattern, String> replacements = new LinkedHashMap<>();

    public Secrets(List<Jvm> jvms) {
        List<String> flags = jvms.stream()
                .flatMap(jvm -> Stream.concat(jvm.flags().stream(), jvm.facts().flags().stream()))
                .filter(flag -> !JvmFlags.shown(flag).equals(flag))
                .distinct()
                .sorted(Comparator.comparingInt(flag -> -flag.length()))
                .toList();
        flags.forEach(flag -> replacements.put(Pattern.compile(Pattern.quote(flag)), JvmFlags.shown(flag)));
        for (String flag : flags) {
            String[] parts = flag.replaceFirst("^-(D|XX:)", "").split("=", 2);
            if (parts.length == 2 && !parts[1].isEmpty()) {
                replacements.put(
                        Pattern.compile(Pattern.quote(parts[0]) + "[\\s=:\"]+" + Pattern.quote(parts[1])), parts[0]);
                if (!COMMONPLACE.matcher(parts[1]).matches()) {
                    replacements.put(Pattern.compile(Pattern.quote(parts[1])), "...");
                }
            }
        }
    }

    /** A line that a JVM printed, without its repetition of the environment. */
    public static String withoutEcho(String line) {
        return LATER_LINES.contains(line) ? "" : ECHO.matcher(line).replaceAll("$1");
    }

    public String hidden(String line) {
        String text = withoutEcho(line);
        for (Map.Entry<Pattern, String> secret : replacements.entrySet()) {
            text = secret.getKey().matcher(text).replaceAll(Matcher.quoteReplacement(secret.getValue()));
        }
        return text;
    }

    public boolean occurIn(String text) {
        return replacements.keySet().stream()
                .anyMatch(secret -> secret.matcher(text).find());
    }
}
