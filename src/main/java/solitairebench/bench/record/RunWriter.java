package solitairebench.bench.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.results.Json;
import solitairebench.results.RunFolder;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Resources;

/** Claims a run folder and keeps its files up to date. */
public final class RunWriter {
    public static final String PROFILES = "profiles";

    private static final String LOG = "jmh.log";
    private static final DateTimeFormatter FOLDER_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH-mm-ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Ledger ledger;
    private final Output output;
    private final Supplier<Duration> elapsed;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final RunFolder folder;
    private int rounds;
    private boolean stopped;

    public RunWriter(Plan plan, Ledger ledger, Output output, Supplier<Duration> elapsed) {
        this.elapsed = elapsed;
        this.ledger = ledger;
        this.output = output;
        Path path = Objects.requireNonNullElseGet(plan.request().out(), this::unusedName);
        try {
            Files.createFile(Files.createDirectories(path).resolve(LOG));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
        this.folder = new RunFolder(path);
    }

    public static void requireUnused(@Nullable Path out) {
        for (String name : List.of(
                RunFolder.RUN_JSON,
                RunFolder.JMH_JSON,
                RunFolder.JMH_CSV,
                LOG,
                PROFILES,
                "report.html",
                "summary.csv",
                "samples.csv")) {
            if (out != null && Files.exists(out.resolve(name))) {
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

    /** The build writes the commit into the jar, where there is one. */
    private static String commit() {
        String[] words = Resources.text(RunWriter.class, "commit.txt").strip().split(" ", 2);
        return words[0].matches("[0-9a-f]+") ? words[0] + (words[1].equals("true") ? "-dirty" : "") : "unknown";
    }

    public Path path() {
        return folder.path();
    }

    public Path log() {
        return path().resolve(LOG);
    }

    /** Moves what a fork's profilers wrote into the run folder. */
    public void keepProfiles(Path from, Cell cell, int round) throws IOException {
        Path to = path().resolve(PROFILES).resolve(cell.fileName()).resolve("round-" + round);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file));
                Files.createDirectories(target.getParent());
                Files.move(file, target);
            }
        }
    }

    public synchronized void save(boolean complete) {
        if (stopped) {
            return;
        }
        Ledger.Snapshot now = ledger.snapshot(commit(), started, elapsed.get(), complete);
        rounds = now.info().rounds();
        if (rounds > 0) {
            write(RunFolder.JMH_CSV, JmhRecords.format(ResultFormatType.CSV, now.results()), false);
            write(RunFolder.JMH_JSON, JmhRecords.format(ResultFormatType.JSON, now.results()), complete);
        }
        write(RunFolder.RUN_JSON, Json.write(now.info()), complete);
    }

    /** A spreadsheet locks the file that it shows, and that must not cost the run. */
    private void write(String name, String content, boolean needed) {
        try {
            folder.write(name, content);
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
