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
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.CellSpec;
import solitairebench.results.RunInfo;
import solitairebench.search.Classic;
import solitairebench.search.Unpruned;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.strategy.Workload;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Digests;
import solitairebench.text.InputReader;
import solitairebench.text.Messages;
import solitairebench.text.Output;
import solitairebench.text.TextSource;
import solitairebench.verify.Answers;
import solitairebench.verify.Oracle;

/** A workload's inputs, on their way to being counted, ordered and saved for the child JVMs.  {@code places} says where each input of a user's file stands, by its text. */
record Inputs<I>(
        Suite<I> suite, Workload<I> workload, List<List<I>> batches, String digest, Map<String, String> places) {
    private static final int MOST_USER_INPUTS = 100_000;
    private static final long MOST_USER_CHARACTERS = 32L << 20;

    /** Counting stops here. A limit on time would let the order of the inputs differ from run to run. */
    private static final long MOST_POSITIONS_COUNTED = 8_000_000;

    static <I> Inputs<I> generated(Suite<I> suite, Workload<I> workload, long seed) {
        List<List<I>> batches = workload.batches(seed);
        return new Inputs<>(suite, workload, batches, digestOf(batches), Map.of());
    }

    private static <I> String digestOf(List<List<I>> batches) {
        return sha256(text(batches, "\t").getBytes(StandardCharsets.UTF_8));
    }

    static <I> Inputs<I> fromFile(Suite<I> suite, Path file, Output output) {
        byte[] bytes = readLimited(file);
        ContestPuzzle<I> puzzle = suite.contest();
        var source = new TextSource(file.toString(), new ByteArrayInputStream(bytes));
        InputReader<I> reader = puzzle.reader(source, output::warn);
        List<I> inputs = new ArrayList<>();
        Map<String, String> places = new HashMap<>();
        for (I input = reader.next(); input != null; input = reader.next()) {
            if (inputs.size() == MOST_USER_INPUTS) {
                throw source.error(
                        "bench takes at most 100,000 " + puzzle.about().inputNoun() + "s; pass a sample");
            }
            inputs.add(input);
            places.putIfAbsent(input.toString(), "line " + reader.inputLine() + " of " + file.getFileName());
        }
        if (inputs.isEmpty()) {
            throw source.error("the input holds no " + puzzle.about().inputNoun());
        }
        List<List<I>> batches = puzzle.about().sharesMemo()
                ? List.of(inputs)
                : inputs.stream().map(List::of).toList();
        String description = String.format(
                Locale.ROOT, "%,d %s(s) from %s", inputs.size(), puzzle.about().inputNoun(), file.getFileName());
        Workload<I> workload = Workload.of(
                RunInfo.INPUT_WORKLOAD,
                description,
                batches.size(),
                batches.get(0).size(),
                random -> inputs.iterator()::next);
        return new Inputs<>(suite, workload, batches, sha256(bytes), places);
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

    PreparedWorkload prepare(Path folder) {
        @Nullable Number[][] answers = Answers.unknown(batches);
        int[] positions = search(suite.oracle().get(), answers);
        List<Integer> order = new ArrayList<>(PrefixOrder.of(positions));
        int hardest = placeOfMost(order, index -> positions[index]);
        IntStream.range(positions.length, batches.size()).forEach(order::add);
        save(
                folder,
                suite.puzzle().name(),
                workload.name(),
                order.stream().map(batches::get).toList(),
                order.stream().map(index -> answers[index]).toArray(Number[][]::new));
        if (!places.isEmpty()) {
            Messages.write(PreparedWorkload.placesIn(folder), new HashMap<>(places));
        }
        return new PreparedWorkload(describe(positions), folder.toString(), positions.length, hardest, 0, List.of());
    }

    static <I> void save(Path folder, String puzzle, String workload, List<List<I>> batches, Number[][] answers) {
        Path inputs = CellSpec.inputsIn(folder, puzzle, workload);
        try {
            Files.writeString(inputs, text(batches, "\n"));
        } catch (IOException e) {
            throw BadInputException.of(inputs, e);
        }
        Messages.write(CellSpec.answersIn(folder, puzzle, workload), answers);
    }

    static <T> int placeOfMost(List<T> operations, ToIntFunction<T> figure) {
        return IntStream.range(0, operations.size())
                .boxed()
                .max(Comparator.comparingInt(place -> figure.applyAsInt(operations.get(place))))
                .orElse(0);
    }

    private RunInfo.WorkloadInfo describe(int[] positions) {
        ContestPuzzle<I> puzzle = suite.contest();
        double tableSize = perOperation(puzzle::tableSize);
        double shareFilled = suite.catalogue()
                .find(Classic.BOTTOM_UP)
                .map(table -> ((Unpruned<I>) table).shareFilled())
                .orElseThrow();
        return new RunInfo.WorkloadInfo(
                puzzle.name(),
                suite.benchmarkClass() + ".solve",
                workload.name(),
                workload.description(),
                workload.batchSize() == 1 ? puzzle.about().inputNoun() : "batch",
                batches.size(),
                workload.batchSize(),
                digest,
                positions.length == 0
                        ? null
                        : Arrays.stream(positions).average().orElseThrow() / workload.batchSize(),
                workload.is(WorkloadRole.SCALE_ONLY),
                workload.axes(),
                digestOf(batches),
                Double.isFinite(tableSize) ? tableSize : null,
                workload.is(WorkloadRole.CROSSOVER),
                null,
                Double.isFinite(tableSize) ? Math.ceil(shareFilled * tableSize) : null,
                "",
                0,
                0,
                "");
    }

    /** The mean over the operations. The inputs of one share a table if they are of one size. */
    private double perOperation(ToDoubleFunction<I> ofATable) {
        return batches.stream()
                .mapToDouble(batch -> batch.stream()
                        .collect(Collectors.toMap(suite.puzzle()::sizeOf, input -> input, (first, later) -> first))
                        .values()
                        .stream()
                        .mapToDouble(ofATable)
                        .sum())
                .average()
                .orElseThrow();
    }

    /** Fills in the answers that a plain search finds, and returns the positions of the leading batches that it finishes. */
    private int[] search(Oracle<I> oracle, @Nullable Number[][] answers) {
        List<Integer> searched = new ArrayList<>();
        // Equal answers share an object, so that they take next to none of a solver's heap.
        Map<Number, Number> distinct = new HashMap<>();
        for (long total = 0; searched.size() < batches.size() && total <= MOST_POSITIONS_COUNTED; ) {
            Oracle.Reference<I> reference = oracle.newReference();
            List<I> batch = batches.get(searched.size());
            @Nullable Number[] found = answers[searched.size()];
            for (int i = 0; i < found.length; i++) {
                found[i] = reference
                        .answer(batch.get(i))
                        .map(answer -> distinct.computeIfAbsent(answer, same -> same))
                        .orElse(null);
            }
            if (Arrays.asList(found).contains(null)) {
                break;
            }
            searched.add(reference.positions());
            total += reference.positions();
        }
        return searched.stream().mapToInt(count -> count).toArray();
    }

    static String sha256(byte[] bytes) {
        return "sha256:" + HexFormat.of().formatHex(Digests.sha256(bytes));
    }
}
