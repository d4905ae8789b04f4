package solitairebench.results.jmh;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import solitairebench.results.Facts;
import solitairebench.results.Json;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.Vocabulary;
import solitairebench.text.BadInputException;

/** Reads JMH's JSON, an entry at a time. */
public final class JmhJson {
    private JmhJson() {}

    public static List<Result> read(String file, String text) {
        List<Result> results = new ArrayList<>();
        try (JsonParser parser = Json.MAPPER.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token != JsonToken.START_ARRAY) {
                    throw new NotAResultException(
                            file, parser.currentTokenLocation().getLineNr(), ", which is an array");
                }
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    int line = parser.currentTokenLocation().getLineNr();
                    try {
                        results.add(result(new Result.Source(file, line), Json.MAPPER.readTree(parser)));
                    } catch (IllegalArgumentException e) {
                        throw new BadInputException(file, line, String.valueOf(e.getMessage()));
                    }
                }
            }
        } catch (JsonProcessingException e) {
            throw Json.explain(file, e);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
        return results;
    }

    private static Result result(Result.Source source, JsonNode entry) {
        NavigableMap<String, String> params = new TreeMap<>();
        entry.path("params")
                .forEachEntry(
                        (name, value) -> params.put(name, value.isValueNode() ? value.asText() : value.toString()));
        var cell = new Result.Key(
                text(entry, "benchmark"),
                Vocabulary.mode(text(entry, "mode")),
                entry.path("threads").asInt(1),
                params);
        Map<String, Metric> secondary = new LinkedHashMap<>();
        entry.path("secondaryMetrics")
                .forEachEntry((label, metric) -> secondary.put(Vocabulary.label(label, cell.method()), metric(metric)));
        JsonNode primary = field(entry, "primaryMetric");
        List<List<Double>> forks = forks(primary);
        long samples = forks.stream().mapToLong(List::size).sum();
        return new Result(
                source,
                cell,
                Result.Outcome.MEASURED,
                Result.Score.exact(Vocabulary.checkedPrimary(metric(primary)), secondary, samples, forks),
                settings(entry),
                Facts.NONE);
    }

    private static Result.Settings settings(JsonNode entry) {
        JsonNode flags = entry.path("jvmArgs");
        return new Result.Settings(
                (entry.path("vmName").asText("") + " "
                                + entry.path("jdkVersion").asText(""))
                        .strip(),
                flags.isArray() ? flags.valueStream().map(JsonNode::asText).toList() : null,
                entry.has("warmupIterations")
                        ? (entry.path("warmupIterations").asText() + " x "
                                + entry.path("warmupTime").asText())
                        : "",
                entry.path("measurementBatchSize").asInt(1),
                List.of());
    }

    private static Metric metric(JsonNode metric) {
        return new Metric(number(field(metric, "score")), number(metric.path("scoreError")), text(metric, "scoreUnit"));
    }

    private static List<List<Double>> forks(JsonNode metric) {
        boolean sampled = metric.path("rawData").isEmpty();
        List<List<Double>> forks = new ArrayList<>();
        for (JsonNode fork : metric.path(sampled ? "rawDataHistogram" : "rawData")) {
            List<Double> iterations = fork.valueStream()
                    .filter(iteration -> !sampled || !iteration.isEmpty())
                    .map(iteration -> sampled ? histogramMean(iteration) : number(iteration))
                    .toList();
            if (!iterations.isEmpty()) {
                forks.add(iterations);
            }
        }
        return forks;
    }

    private static double histogramMean(JsonNode bins) {
        double total = 0;
        double count = 0;
        for (JsonNode bin : bins) {
            total += number(bin.path(0)) * number(bin.path(1));
            count += number(bin.path(1));
        }
        return total / count;
    }

    private static double number(JsonNode node) {
        if (node.isNumber()) {
            return node.doubleValue();
        }
        String text = node.isContainerNode() ? node.toString() : node.asText("");
        return text.equals("-INF") ? Double.NEGATIVE_INFINITY : DecimalMark.POINT.parse(text);
    }

    private static String text(JsonNode parent, String name) {
        JsonNode node = field(parent, name);
        if (!node.isTextual()) {
            throw new IllegalArgumentException("not a JMH result: \"" + name + "\" is not text");
        }
        return node.asText();
    }

    private static JsonNode field(JsonNode parent, String name) {
        if (!parent.hasNonNull(name)) {
            throw new IllegalArgumentException("not a JMH result: an entry has no \"" + name + "\"");
        }
        return parent.get(name);
    }
}
