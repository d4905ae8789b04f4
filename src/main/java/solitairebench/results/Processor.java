package solitairebench.results;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the system says of its processor.
 *
 * @param details its family, model and cache sizes, as far as they are known. Cloud machines of different ages often
 *     share a name
 */
record Processor(String name, String details) {
    private static final String UNKNOWN = "unknown";
    private static final List<String> NAME_KEYS = List.of("model name", "machdep.cpu.brand_string");

    /** These keys describe a processor under Linux on x86, Linux on Arm, and macOS. */
    private static final List<String> DETAIL_KEYS = List.of(
            "cpu family",
            "model",
            "stepping",
            "CPU implementer",
            "CPU part",
            "hw.cpufamily",
            "hw.l1dcachesize",
            "hw.l2cachesize",
            "hw.l3cachesize");

    static Processor ofThisMachine() {
        try {
            if (System.getProperty("os.name").startsWith("Mac")) {
                Process sysctl = new ProcessBuilder("sysctl", "hw", "machdep.cpu")
                        .redirectErrorStream(true)
                        .start();
                return described(new String(sysctl.getInputStream().readAllBytes(), StandardCharsets.UTF_8), List.of());
            }
            return described(
                    Files.readString(Path.of("/proc/cpuinfo")), caches(Path.of("/sys/devices/system/cpu/cpu0/cache")));
        } catch (IOException onWindows) {
            // This holds the family and the model.
            return new Processor(System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", UNKNOWN), "");
        }
    }

    /** Reads lines that have a key, a colon and a value. */
    static Processor described(String text, List<String> caches) {
        Map<String, String> values = text.lines()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(
                        parts -> parts[0].strip(), parts -> parts[1].strip(), (first, later) -> first));
        Stream<String> details = DETAIL_KEYS.stream()
                .filter(values::containsKey)
                .map(key -> key.replaceFirst("(?i)^(cpu |hw\\.)", "") + " " + values.get(key));
        return new Processor(
                NAME_KEYS.stream()
                        .flatMap(key -> Stream.ofNullable(values.get(key)))
                        .findFirst()
                        .orElse(UNKNOWN),
                Stream.concat(details, caches.stream()).collect(Collectors.joining(", ")));
    }

    /** Lists the caches that hold data. */
    static List<String> caches(Path folder) throws IOException {
        List<String> caches = new ArrayList<>();
        for (int index = 0; Files.isReadable(folder.resolve("index" + index + "/size")); index++) {
            Path cache = folder.resolve("index" + index);
            if (!Files.readString(cache.resolve("type")).startsWith("Instruction")) {
                caches.add("L" + Files.readString(cache.resolve("level")).strip() + " "
                        + Files.readString(cache.resolve("size")).strip());
            }
        }
        return caches;
    }
}
