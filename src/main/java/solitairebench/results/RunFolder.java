package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;

/** The folder that one {@code bench} run writes. */
public record RunFolder(Path path) {
    public static final String JMH_CSV = "jmh.csv";
    public static final String JMH_JSON = "jmh.json";
    public static final String RUN_JSON = "run.json";
    public static final String LOG = "jmh.log";
    public static final String PROFILES = "profiles";
    public static final String SOURCES = "sources";
    public static final String PAGE = "report.html";
    public static final String DIFF = "diff.html";
    public static final String SUMMARY = "summary.csv";
    public static final String SAMPLES = "samples.csv";
    public static final String CHARTS = "charts";
    public static final String REPORT_FILES = ".report-files";
    private static final String DRAFT = ".part";

    /** No field may be null or absent unless it says so. */
    private static final ObjectMapper STRICT =
            Json.MAPPER.copy().setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL));

    /** Where the files go that hold a user's source, which must not be published with the run. */
    public Path sources() {
        Path named = path.normalize();
        named = named.toString().isEmpty() || named.endsWith("..")
                ? named.toAbsolutePath().normalize()
                : named;
        return named.resolveSibling(named.getFileName() + "-" + SOURCES);
    }

    /** Resolves a name that {@code run.json} gives, unless it leads out of the folder. That file may come from anyone. */
    public static Optional<Path> within(Path folder, String name) {
        Path base = folder.toAbsolutePath().normalize();
        try {
            return Optional.of(base.resolve(name).normalize())
                    .filter(file -> file.startsWith(base) && Files.isRegularFile(file));
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        }
    }

    public boolean hasInfo() {
        return Files.isRegularFile(path.resolve(RUN_JSON));
    }

    /** Refuses a folder that holds anything under a name that a run or its report would use. */
    public void requireUnused() {
        Stream<String> measured = Stream.of(RUN_JSON, JMH_JSON, JMH_CSV).flatMap(name -> Stream.of(name, name + DRAFT));
        Stream.concat(measured, Stream.of(LOG, PROFILES, PAGE, SUMMARY, SAMPLES, CHARTS, REPORT_FILES))
                .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException(path + ": already holds " + name
                            + ", and a run never overwrites another's files; choose another --out");
                });
        if (Files.exists(sources(), LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(
                    sources() + ": exists already, and a run never overwrites another's files; choose another --out");
        }
    }

    public RunInfo readInfo() {
        Path file = path.resolve(RUN_JSON);
        try {
            byte[] text = Files.readAllBytes(file);
            int version = Json.MAPPER.readTree(text).path("formatVersion").asInt();
            if (version < 1 || version > RunInfo.FORMAT_VERSION) {
                String cause = version > RunInfo.FORMAT_VERSION
                        ? "format version " + version + " needs a newer solitaire-bench"
                        : "not a run's description: it has no formatVersion";
                throw new BadInputException(file.toString(), 1, cause);
            }
            return STRICT.readValue(text, RunInfo.class);
        } catch (JsonProcessingException e) {
            throw Json.explain(file.toString(), e);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Prefers the JSON, which knows the forks. A run that measured nothing has no scores, and that is no error. */
    public Dataset read(Function<Path, List<Result>> jmhReader) {
        RunInfo run = readInfo();
        Path file = Stream.of(JMH_JSON, JMH_CSV)
                .map(path::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(path.resolve(JMH_JSON));
        boolean scored = ((run.rounds() > 0 && !run.keptNoFork()) || Files.exists(file))
                && run.cells().stream().anyMatch(cell -> cell.status() == RunInfo.Status.MEASURED);
        return run.dataset(file.toString(), scored ? jmhReader.apply(file) : List.of());
    }

    /** Writes a file's next version beside it. */
    public Path draft(String name, String content) {
        Path draft = path.resolve(name + DRAFT);
        try {
            return Files.writeString(draft, content);
        } catch (IOException e) {
            throw BadInputException.of(draft, e);
        }
    }
}
