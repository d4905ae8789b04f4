package solitairebench.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;

/** The folder that one {@code bench} run writes. */
public record RunFolder(Path path) {
    public static final String JMH_CSV = "jmh.csv";
    public static final String JMH_JSON = "jmh.json";
    public static final String RUN_JSON = "run.json";

    public boolean hasInfo() {
        return Files.isRegularFile(path.resolve(RUN_JSON));
    }

    public RunInfo readInfo() {
        Path file = path.resolve(RUN_JSON);
        try {
            String text = JmhFiles.text(file);
            int version = Json.MAPPER.readTree(text).path("formatVersion").asInt();
            if (version != RunInfo.FORMAT_VERSION) {
                String cause = version > RunInfo.FORMAT_VERSION
                        ? "format version " + version + " needs a newer solitaire-bench"
                        : "not a run's description: it has no formatVersion";
                throw new BadInputException(file.toString(), 1, cause);
            }
            return Json.MAPPER
                    .readerFor(RunInfo.class)
                    .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .readValue(text);
        } catch (JsonProcessingException e) {
            throw Json.explain(file.toString(), e);
        }
    }

    /** Prefers the JSON, which knows the forks. A run that measured nothing has no results, and that is no error. */
    Dataset read(@Nullable DecimalMark mark) {
        List<RunInfo> runs = hasInfo() ? List.of(readInfo()) : List.of();
        Optional<Path> file = Stream.of(JMH_JSON, JMH_CSV)
                .map(path::resolve)
                .filter(Files::exists)
                .findFirst();
        if (file.isEmpty() && runs.isEmpty()) {
            throw new BadInputException(path + ": not a run folder: it has no " + JMH_JSON + " or " + JMH_CSV);
        }
        boolean measured = runs.stream()
                .allMatch(run -> run.rounds() > 0
                        && run.cells().stream().anyMatch(cell -> cell.status() == RunInfo.Status.MEASURED));
        return new Dataset(measured ? JmhFiles.read(file.orElse(path.resolve(JMH_JSON)), mark) : List.of(), runs);
    }

    /** Replaces a file in one step, so that an interrupted run never leaves half of one. */
    public void write(String name, String content) {
        try {
            Path draft = Files.writeString(path.resolve(name + ".part"), content);
            Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw BadInputException.of(path.resolve(name), e);
        }
    }
}
