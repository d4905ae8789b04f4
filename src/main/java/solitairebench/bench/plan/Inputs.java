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
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.Answers;
import solitairebench.bench.child.Assignment;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.FindAnswers;
import solitairebench.bench.child.Messages;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.Stop;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;
import solitairebench.search.Classic;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Workload;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Digests;
import solitairebench.text.InputReader;
import solitairebench.text.Output;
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

    Contest prepare(Prober prober) {
        double[][] answers = Answers.unknown(batches);
        int[] positions = search(suite.oracle().get(), answers);
        List<Integer> order = new ArrayList<>(PrefixOrder.of(positions));
        int hardest = IntStream.range(0, positions.length)
                .boxed()
                .max(Comparator.comparingInt(place -> positions[order.get(place)]))
                .orElse(0);
        IntStream.range(positions.length, batches.size()).forEach(order::add);
        var contest = new Contest(describe(positions), prober.scratch().path(), positions.length, hardest);
        save(
                contest,
                order.stream().map(batches::get).toList(),
                order.stream().map(index -> answers[index]).toArray(double[][]::new),
                prober);
        return contest;
    }

    private RunInfo.WorkloadInfo describe(int[] positions) {
        Puzzle<I> puzzle = suite.puzzle();
        double tableSize = perOperation(puzzle::tableSize);
        return new RunInfo.WorkloadInfo(
                puzzle.name(),
                suite.benchmarkClass() + ".solve",
                workload.name(),
                workload.description(),
                workload.batchSize() == 1 ? puzzle.inputNoun() : "batch",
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
                workload.is(WorkloadRole.CROSSOVER));
    }

    private void save(Contest contest, List<List<I>> ordered, double[][] answers, Prober prober) {
        Path inputs = Assignment.inputsIn(contest.folder(), suite.puzzle().name(), workload.name());
        Path answered = Assignment.answersIn(contest.folder(), suite.puzzle().name(), workload.name());
        try {
            Files.writeString(inputs, text(ordered, "\n"));
            Messages.write(answered, answers);
            if (!Answers.areComplete(answers)) {
                Messages.write(
                        answered,
                        prober.ask(
                                Jvm.ownJava(),
                                List.of(),
                                new FindAnswers(contest.assignment(Origin.THIS_BUILD, "", 1, false))));
            }
        } catch (IOException e) {
            throw BadInputException.of(inputs, e);
        } catch (Stop noMoreAreKnown) {
            // Each solver is then held to its own first answers, and its row says so where there are none.
        }
    }

    /** A recursion visits what is reachable, and a table what it holds. Null for a strategy that is no classic one. */
    @Nullable
    Long positionsVisited(Entrant entrant, Contest contest) {
        Double reached = contest.info().positionsPerInput();
        if (entrant.side() == Side.OLD
                || !(suite.catalogue().find(entrant.id()).orElse(null) instanceof Classic<I> classic)) {
            return null;
        }
        ToLongFunction<I> filled = classic.tableFilled();
        if (filled == null) {
            return reached == null ? null : Math.round(reached * workload.batchSize());
        }
        return contest.info().tableSize() == null ? null : Math.round(perOperation(filled::applyAsLong));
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
    private int[] search(Oracle<I> oracle, double[][] answers) {
        List<Integer> positions = new ArrayList<>();
        for (long total = 0; positions.size() < batches.size() && total <= MOST_POSITIONS_COUNTED; ) {
            Oracle.Reference<I> reference = oracle.newReference();
            List<I> batch = batches.get(positions.size());
            double[] found = answers[positions.size()];
            Arrays.setAll(found, i -> reference.answer(batch.get(i)).orElse(Double.NaN));
            if (!Answers.areComplete(new double[][] {found})) {
                break;
            }
            positions.add(reference.positions());
            total += reference.positions();
        }
        return positions.stream().mapToInt(count -> count).toArray();
    }

    private static String sha256(byte[] bytes) {
        return "sha256:" + HexFormat.of().formatHex(Digests.sha256(bytes));
    }
}
