package solitairebench.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import solitairebench.Fixtures;
import solitairebench.results.Json;

/** A copy of a stored run, with something changed. */
final class StoredRun {
    private StoredRun() {}

    static Path copy(Path run, Path to, Consumer<ObjectNode> change) throws IOException {
        Files.createDirectories(to);
        Files.copy(run.resolve("jmh.json"), to.resolve("jmh.json"));
        ObjectNode info =
                (ObjectNode) Json.MAPPER.readTree(run.resolve("run.json").toFile());
        change.accept(info);
        Files.writeString(to.resolve("run.json"), Json.write(info));
        return to;
    }

    /** The run of format 1, in which a strategy on dense came to this end or, with null, was never asked for. */
    static Path without(String strategy, String status, Path to) throws IOException {
        Predicate<JsonNode> isIt = cell -> cell.path("strategy").asText().equals(strategy)
                && cell.path("workload").asText().equals("dense");
        copy(
                Fixtures.RUN_V1,
                to,
                info -> info.withArray("cells").removeIf(cell -> {
                    if (isIt.test(cell) && status != null) {
                        ((ObjectNode) cell).put("status", status).put("detail", "for a reason");
                    }
                    return isIt.test(cell) && status == null;
                }));
        var scores = (com.fasterxml.jackson.databind.node.ArrayNode)
                Json.MAPPER.readTree(to.resolve("jmh.json").toFile());
        Files.writeString(
                to.resolve("jmh.json"), Json.write(scores.removeIf(score -> isIt.test(score.path("params")))));
        return to;
    }
}
