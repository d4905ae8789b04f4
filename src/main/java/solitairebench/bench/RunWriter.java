package solitairebench.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import solitairebench.results.Json;
import solitairebench.results.Machine;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;

/** Claims a run folder and keeps its files up to date. */
final class RunWriter {
    private static final String LOG = "jmh.log";
    private static final DateTimeFormatter FOLDER_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH-mm-ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Request request;
    private final Machine machine;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final String commit = Checkout.commit();
    private final RunFolder folder;
    private int rounds;
    private boolean stopped;

    RunWriter(Request request, Machine machine) {
        this.request = request;
        this.machine = machine;
        Path path = request.out() != null ? request.out() : unusedName();
        try {
            Files.createFile(Files.createDirectories(path).resolve(LOG));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
        this.folder = new RunFolder(path);
    }

    static void requireUnused(Path out) {
        for (String name : List.of(RunFolder.RUN_JSON, RunFolder.JMH_JSON, RunFolder.JMH_CSV, LOG, "report.html")) {
            if (Files.exists(out.resolve(name))) {
                throw new BadInputException(out + ": already holds " + name + ", and a run never overwrites another");
            }
        }
    }

    private Path unusedName() {
        String name = FOLDER_NAME.format(started);
        return IntStream.iterate(1, attempt -> attempt + 1)
                .mapToObj(attempt -> Path.of("results", attempt == 1 ? name : name + "-" + attempt))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
    }

    Path path() {
        return folder.path();
    }

    Path log() {
        return path().resolve(LOG);
    }

    synchronized void save(List<Cell> cells, int finishedRounds, boolean complete) {
        if (stopped) {
            return;
        }
        rounds = finishedRounds;
        List<RunResult> results = cells.stream().flatMap(Cell::merged).toList();
        if (rounds > 0) {
            folder.write(RunFolder.JMH_CSV, format(ResultFormatType.CSV, results));
            folder.write(RunFolder.JMH_JSON, portable(format(ResultFormatType.JSON, results)));
        }
        var info = new RunInfo(
                RunInfo.FORMAT_VERSION,
                commit,
                started.toString(),
                request.preset().toString(),
                complete,
                rounds,
                request.seed(),
                request.jmhOptions(),
                machine,
                cells.stream().map(cell -> cell.workload).distinct().toList(),
                cells.stream().map(Cell::info).toList());
        folder.write(RunFolder.RUN_JSON, Json.write(info));
    }

    /** Waits for a save that is under way, allows no more, and returns the rounds that are kept. */
    synchronized int stop() {
        stopped = true;
        return rounds;
    }

    private static String format(ResultFormatType type, List<RunResult> results) {
        var bytes = new ByteArrayOutputStream();
        // JMH writes numbers in the default locale.
        Locale locale = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        try (var stream = new PrintStream(bytes, false, StandardCharsets.UTF_8)) {
            ResultFormatFactory.getInstance(type, stream).writeOut(results);
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, locale);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Counts the merged rounds as forks, and takes out this machine's paths. */
    private static String portable(String json) {
        try {
            JsonNode entries = Json.MAPPER.readTree(json);
            for (JsonNode node : entries) {
                ObjectNode entry = (ObjectNode) node;
                JsonNode primary = entry.path("primaryMetric");
                entry.put(
                        "forks",
                        Math.max(
                                primary.path("rawData").size(),
                                primary.path("rawDataHistogram").size()));
                entry.put("jvm", "java");
                entry.withArrayProperty("jvmArgs")
                        .removeIf(flag -> flag.asText().startsWith(ChildSettings.PREFIX));
            }
            return Json.write(entries);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
