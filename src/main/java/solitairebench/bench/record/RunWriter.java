package solitairebench.bench.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.results.format.ResultFormatType;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.Secrets;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Json;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.JmhJson;
import solitairebench.text.BadInputException;
import solitairebench.text.Folders;
import solitairebench.text.Output;
import solitairebench.text.Resources;

/** Claims a run folder and keeps its files up to date. */
public final class RunWriter {
    private static final DateTimeFormatter FOLDER_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH-mm-ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Plan plan;
    private final Ledger ledger;
    private final Output output;
    private final Secrets secrets;
    private final Supplier<Duration> elapsed;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final RunFolder folder;
    private int rounds;
    private boolean stopped;

    public RunWriter(Plan plan, Ledger ledger, Output output, Supplier<Duration> elapsed) {
        this.elapsed = elapsed;
        this.plan = plan;
        this.ledger = ledger;
        this.output = output;
        this.secrets = new Secrets(plan.jvms());
        Path path = Objects.requireNonNullElseGet(plan.request().out(), this::unusedName);
        try {
            Files.createFile(Files.createDirectories(path).resolve(RunFolder.LOG));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
        this.folder = new RunFolder(path);
    }

    private Path unusedName() {
        String name = FOLDER_NAME.format(started);
        return IntStream.iterate(1, attempt -> attempt + 1)
                .mapToObj(attempt -> Path.of("results", attempt == 1 ? name : name + "-" + attempt))
                .filter(path -> !Files.exists(path) && !Files.exists(new RunFolder(path).sources()))
                .findFirst()
                .orElseThrow();
    }

    /** The build writes the commit into the jar, where there is one. */
    private static String commit() {
        String[] words = Resources.text(RunWriter.class, "commit.txt").strip().split(" ", 2);
        return words[0].matches("[0-9a-f]+") ? words[0] + (words[1].equals("true") ? "-dirty" : "") : "unknown";
    }

    public Path path() {
        return folder.path();
    }

    /** Adds what a child JVM printed to the run's log, which is published with the rest. */
    public synchronized void keepLog(Path printed) {
        if (!Files.exists(printed)) {
            return;
        }
        Path log = path().resolve(RunFolder.LOG);
        try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(printed), UTF_8));
                Writer end = Files.newBufferedWriter(log, StandardOpenOption.APPEND)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                end.write(Folders.hidden(secrets.hidden(line)) + "\n");
            }
        } catch (IOException e) {
            throw BadInputException.of(log, e);
        }
    }

    /** Moves what a fork's profilers wrote into the run folder. */
    public void keepProfiles(Path from, Cell cell, int round) {
        Path to = path().resolve(RunFolder.PROFILES).resolve(cell.fileName()).resolve("round-" + round);
        try (Stream<Path> files = Files.exists(from) ? Files.walk(from) : Stream.of()) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (secrets.occurIn(new String(Files.readAllBytes(file), UTF_8))) {
                    ledger.note("Left out a profiler's " + file.getFileName() + ", which holds the values of JVM flags."
                            + " To keep it, give the profiler a folder of your own.");
                } else {
                    Path target = to.resolve(from.relativize(file));
                    Files.createDirectories(target.getParent());
                    Files.move(file, target);
                }
            }
        } catch (IOException e) {
            throw BadInputException.of(to, e);
        }
    }

    public synchronized void save(boolean complete) {
        if (stopped) {
            return;
        }
        Ledger.Snapshot now = ledger.snapshot(commit(), started, elapsed.get(), complete);
        rounds = now.info().rounds();
        if (!now.results().isEmpty() || Files.exists(path().resolve(RunFolder.JMH_JSON))) {
            write(RunFolder.JMH_JSON, JmhRecords.format(ResultFormatType.JSON, now.results()), complete);
            write(RunFolder.JMH_CSV, JmhRecords.format(ResultFormatType.CSV, now.results()), false);
        }
        keepSources(now.info());
        write(RunFolder.RUN_JSON, Json.write(now.info()), complete);
    }

    /** Keeps the files of the layouts that have a time, and deletes any other. */
    private void keepSources(RunInfo run) {
        Set<String> measured = run.cells().stream().map(CellInfo::rewritten).collect(Collectors.toSet());
        for (Cell cell : plan.cells()) {
            String source = plan.sourceOf(cell);
            Path file = folder.sources().resolve(source);
            try {
                if (!source.isEmpty() && !measured.contains(source)) {
                    Files.deleteIfExists(file.resolveSibling(RunFolder.DIFF));
                    if (Files.deleteIfExists(file)
                            && file.toFile().getParentFile().delete()) {
                        folder.sources().toFile().delete();
                    }
                } else if (!source.isEmpty() && !Files.exists(file)) {
                    Files.createDirectories(file.getParent());
                    for (Map.Entry<String, String> own : plan.filesOf(cell).entrySet()) {
                        Files.writeString(file.resolveSibling(own.getKey()), own.getValue());
                    }
                }
            } catch (IOException e) {
                throw BadInputException.of(file, e);
            }
        }
    }

    /** What has been measured, for a run that can no longer be saved. Empty if that is nothing. */
    public Optional<Dataset> unsaved() {
        Ledger.Snapshot now = ledger.snapshot(commit(), started, elapsed.get(), false);
        return Optional.of(now.results())
                .filter(results -> !results.isEmpty())
                .map(results -> now.info()
                        .dataset(
                                RunFolder.JMH_JSON,
                                JmhJson.read(RunFolder.JMH_JSON, JmhRecords.format(ResultFormatType.JSON, results))));
    }

    /** A draft that cannot be written ends the run. A spreadsheet only locks the file that it shows, and that must not. */
    private void write(String name, String content, boolean needed) {
        Path draft = folder.draft(name, content);
        try {
            // In one step, so that an interrupted run never leaves half a file.
            Files.move(draft, path().resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            BadInputException problem = BadInputException.of(path().resolve(name), e);
            if (needed) {
                throw problem;
            }
            output.warn(problem.getMessage() + ". Is it open in another program? Its new version is " + name + ".part");
        }
    }

    /** Saves what there is, allows no further save, and returns the rounds that are kept. */
    public synchronized int stop() {
        save(false);
        stopped = true;
        return rounds;
    }
}
