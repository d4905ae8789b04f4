package solitairebench.bench.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solitairebench.layouts.RecurrencePuzzle;
import solitairebench.layouts.studying.InputSample;
import solitairebench.layouts.studying.SearchResult;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;

/** The inputs of a recurrence, which its study has already chosen and searched. */
final class StudiedInputs {
    /** Sums in another order may differ in their last digits. */
    private static final MathContext SURE_DIGITS = new MathContext(9);

    private StudiedInputs() {}

    static PreparedWorkload prepare(Suite<?> suite, Workload<?> workload, InputSample sample, Path folder) {
        // The largest goes first, so that a cold start meets it, and no timed turn pays for growing a memo.
        List<SearchResult> rest = sample.inputs().subList(1, sample.inputs().size());
        List<SearchResult> inputs = Stream.concat(
                        sample.inputs().stream().limit(1),
                        PrefixOrder.of(rest.stream()
                                        .mapToInt(SearchResult::positions)
                                        .toArray())
                                .stream()
                                .map(rest::get))
                .toList();
        Inputs.save(
                folder,
                suite.puzzle().name(),
                workload.name(),
                inputs.stream().map(one -> List.of(one.input())).toList(),
                inputs.stream().map(one -> new Number[] {one.answer()}).toArray(Number[][]::new));
        int deepest = Inputs.placeOfMost(inputs, SearchResult::depth);
        String digest = digest(sample, one -> one.input() + " " + one.fingerprint());
        Double table = Optional.of(sample.mean(SearchResult::tableSize))
                .filter(Double::isFinite)
                .orElse(null);
        var info = new RunInfo.WorkloadInfo(
                suite.puzzle().name(),
                suite.benchmarkClass() + ".solve",
                workload.name(),
                workload.description(),
                suite.puzzle().about().inputNoun(),
                inputs.size(),
                1,
                digest,
                sample.mean(SearchResult::positions),
                false,
                Map.of(),
                digest,
                table,
                false,
                inputs.get(deepest).depth(),
                table,
                digest(sample, one -> rounded(one.answer())),
                sample.sizeError(),
                sample.shareError(),
                ((RecurrencePuzzle) suite.puzzle()).withoutGain(workload.name()));
        return new PreparedWorkload(
                info,
                folder.toString(),
                inputs.size(),
                Inputs.placeOfMost(inputs, SearchResult::positions),
                deepest,
                inputs.stream()
                        .map(SearchResult::input)
                        .map(sample.weights()::get)
                        .toList());
    }

    private static String digest(InputSample sample, Function<SearchResult, Object> part) {
        return Inputs.sha256(
                sample.inputs().stream().map(part).toList().toString().getBytes(UTF_8));
    }

    private static Object rounded(Number answer) {
        return answer instanceof Double real && Double.isFinite(real)
                ? new BigDecimal(real, SURE_DIGITS).doubleValue()
                : answer;
    }
}
