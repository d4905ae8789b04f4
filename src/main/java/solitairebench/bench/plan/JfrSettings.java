package solitairebench.bench.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Flight Recorder's settings for {@code -prof jfr}. The JDK's own record the environment, the system properties and the
 * command line of every process, so only the events that describe the running code stay on.
 */
final class JfrSettings {
    static final String OPTION = "configName=";

    private static final Pattern ABOUT_THE_CODE = Pattern.compile(
            "(?!jdk\\.).*|jdk\\.(ExecutionSample|NativeMethodSample|CPUTimeSample|CPULoad|CPUInformation|ActiveSetting"
                    + "|Thread(Park|Sleep|Start|End|CPULoad|AllocationStatistics|ContextSwitchRate)|JavaMonitor\\w+"
                    + "|Object(Allocation|Count)\\w*|(GC|G1|Z|Shenandoah|PS|Parallel|Evacuation|Promot|Metaspace)\\w+"
                    + "|\\w*GarbageCollection|SystemGC|Compil\\w+|Code(Cache|Sweeper)\\w+|Deoptimization"
                    + "|Safepoint\\w+|ExecuteVMOperation|ClassLoadingStatistics)");

    private JfrSettings() {}

    /** The text of a settings file, from the name of one of the JDK's configurations or from the user's own file. */
    static String from(String configuration) {
        // An event that a file leaves out may be on by default, so all that the JDK's lists are named.
        Map<String, String> settings = new TreeMap<>();
        read("profile").keySet().stream()
                .filter(key -> key.endsWith("#enabled") && !isWanted(key))
                .forEach(key -> settings.put(key, "false"));
        read(configuration).forEach((key, value) -> settings.putAll(isWanted(key) ? Map.of(key, value) : Map.of()));
        return settings.entrySet().stream()
                .map(setting -> "<event name=\"%s\"><setting name=\"%s\">%s</setting></event>"
                        .formatted(
                                eventOf(setting.getKey()),
                                setting.getKey().substring(setting.getKey().indexOf('#') + 1),
                                setting.getValue()))
                .collect(Collectors.joining("\n", "<configuration version=\"2.0\">\n", "\n</configuration>\n"));
    }

    private static boolean isWanted(String key) {
        return ABOUT_THE_CODE.matcher(eventOf(key)).matches();
    }

    private static String eventOf(String key) {
        return key.substring(0, key.indexOf('#'));
    }

    private static Map<String, String> read(String name) {
        try {
            return (Files.isRegularFile(Path.of(name))
                            ? jdk.jfr.Configuration.create(Path.of(name))
                            : jdk.jfr.Configuration.getConfiguration(name.replaceFirst("\\.jfc$", "")))
                    .getSettings();
        } catch (IOException | ParseException e) {
            throw new BadInputException("JMH options: jfr cannot read the configuration " + Printable.quoted(name));
        }
    }
}
