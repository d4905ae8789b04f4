package solitairebench.bench.plan;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Digests;
import solitairebench.text.InputReader;
import solitairebench.text.Output;
import solitairebench.text.TempFolder;
import solitairebench.text.TextSource;
import solitairebench.verify.Oracle;

/** A workload's inputs, on their way to being counted, ordered and saved for the child JVMs. */
record Inputs<I>(Suite<I> suite, Workload<I> workload, List<List<I>> batches, String digest) {
    private static final int MOST_USER_INPUTS = 100_000;
    private static final long MOST_USER_CHARACTERS = 32L << 20;

    /** Counting stops here. A limit on time would let the order of the inputs differ from run to run. */
    private static final long MOST_POSITIONS_COUNTED = 8_000_000;

    static <I> Inputs<I> generated(Suite<I> suite, Workload<I> workload, long seed) {
        List<List<I>> batches = workload.batches(seed);
        return new Inputs<>(suite, workload, batches, digestOf(batches));
    }

    private static <I> String digestOf(List<List<I>> batches) {
        return sha256(text(batches, "\t").getBytes(StandardCharsets.UTF_8));
    }

    static <I> Inputs<I> fromFile(Suite<I> suite, Path file, Output output) {
        byte[] bytes = readLimited(file);
        Puzzle<I> puzzle = suite.puzzle();
        var source = new TextSource(file.toString(), new ByteArrayInputStream(bytes));
        InputReader<I> reader = puzzle.reader(source, output::warn);
        List<I> inputs = new ArrayList<>();
        for (I input = reader.next(); input != null; input = reader.next()) {
            if (inputs.size() == MOST_USER_INPUTS) {
                throw source.error("bench takes at most 100,000 " + puzzle.inputNoun() + "s; pass a sample");
            }
            inputs.add(input);
        }
        if (inputs.isEmpty()) {
            throw source.error("the input holds no " + puzzle.inputNoun());
        }
        List<List<I>> batches = puzzle.sharesMemo()
                ? List.of(inputs)
                : inputs.stream().map(List::of).toList();
        String description =
                String.format(Locale.ROOT, "%,d %s(s) from %s", inputs.size(), puzzle.inputNoun(), file.getFileName());
        Workload<I> workload = Workload.of(
                RunInfo.INPUT_WORKLOAD,
                description,
                batches.size(),
                batches.get(0).size(),
                random -> inputs.iterator()::next);
        return new Inputs<>(suite, workload, batches, sha256(bytes));
    }

    private static byte[] readLimited(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes((int) MOST_USER_CHARACTERS + 1);
            if (bytes.length > MOST_USER_CHARACTERS) {
                throw new BadInputException(file + ": larger than bench's limit of 32 MiB; pass a sample");
            }
            return bytes;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private static <I> String text(List<List<I>> batches, String betweenInputs) {
        return batches.stream()
                .map(batch -> batch.stream().map(Object::toString).collect(Collectors.joining(betweenInputs, "", "\n")))
                .collect(Collectors.joining());
    }

    Contest prepare(String benchmark, TempFolder scratch) {
        List<Searched> searched = search(suite.oracle().get(), batches);
        int[] positions = searched.stream().mapToInt(Searched::positions).toArray();
        List<Integer> order = new ArrayList<>(PrefixOrder.of(positions));
        int hardest = IntStream.range(0, positions.length)
                .boxed()
                .max(Comparator.comparingInt(place -> positions[order.get(place)]))
                .orElse(0);
        List<Double> answers =
                order.stream().map(index -> searched.get(index).answer).toList();
        IntStream.range(positions.length, batches.size()).forEach(order::add);
        List<List<I>> ordered = order.stream().map(batches::get).toList();
        Puzzle<I> puzzle = suite.puzzle();
        var info = new RunInfo.WorkloadInfo(
                puzzle.name(),
                benchmark,
                workload.name(),
                workload.description(),
                workload.batchSize() == 1 ? puzzle.inputNoun() : "batch",
                batches.size(),
                workload.batchSize(),
                digest,
                positions.length == 0
                        ? null
                        : Arrays.stream(positions).average().orElseThrow() / workload.batchSize(),
                workload.scaleOnly(),
                workload.axes(),
                digestOf(batches));
        return new Contest(info, scratch.write("inputs", text(ordered, "\n")), answers, hardest);
    }

    /** A batch's positions, and the sum of its answers. */
    private record Searched(int positions, double answer) {}

    /** The leading batches, up to the first that no plain search can finish. */
    private static <I> List<Searched> search(Oracle<I> oracle, List<List<I>> batches) {
        List<Searched> searched = new ArrayList<>();
        for (long total = 0; searched.size() < batches.size() && total <= MOST_POSITIONS_COUNTED; ) {
            Oracle.Reference<I> reference = oracle.newReference();
            double sum = 0;
            for (I input : batches.get(searched.size())) {
                OptionalDouble answer = reference.answer(input);
                if (answer.isEmpty()) {
                    return searched;
                }
                sum += answer.getAsDouble();
            }
            searched.add(new Searched(reference.positions(), sum));
            total += reference.positions();
        }
        return searched;
    }

    private static String sha256(byte[] bytes) {
        return "sha256:" + HexFormat.of().formatHex(Digests.sha256(bytes));
    }
}
