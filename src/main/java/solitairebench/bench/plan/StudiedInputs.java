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
import solitairebench.layouts.studying.Mix;
import solitairebench.layouts.studying.Searched;
import solitairebench.results.RunInfo;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;

/** The inputs of a recurrence, which its study has already chosen and searched. */
final class StudiedInputs {
    /** Sums in another order may differ in their last digits. */
    private static final MathContext SURE_DIGITS = new MathContext(9);

    private StudiedInputs() {}

    static Contest prepare(Suite<?> suite, Workload<?> workload, Mix mix, Path folder) {
        // The largest goes first, so that a cold start meets it, and no timed turn pays for growing a memo.
        List<Searched> rest = mix.inputs().subList(1, mix.inputs().size());
        List<Searched> inputs = Stream.concat(
                        mix.inputs().stream().limit(1),
                        PrefixOrder.of(rest.stream()
                                        .mapToInt(Searched::positions)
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
        int deepest = Inputs.placeOfMost(inputs, Searched::depth);
        String digest = digest(mix, one -> one.input() + " " + one.fingerprint());
        Double table = Optional.of(mix.mean(Searched::tableSize))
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
                mix.mean(Searched::positions),
                false,
                Map.of(),
                digest,
                table,
                false,
                inputs.get(deepest).depth(),
                table,
                digest(mix, one -> rounded(one.answer())),
                mix.sizeError(),
                mix.shareError(),
                ((RecurrencePuzzle) suite.puzzle()).withoutGain(workload.name()));
        return new Contest(
                info,
                folder.toString(),
                inputs.size(),
                Inputs.placeOfMost(inputs, Searched::positions),
                deepest,
                inputs.stream().map(Searched::input).map(mix.weights()::get).toList());
    }

    private static String digest(Mix mix, Function<Searched, Object> part) {
        return Inputs.sha256(mix.inputs().stream().map(part).toList().toString().getBytes(UTF_8));
    }

    private static Object rounded(Number answer) {
        return answer instanceof Double real && Double.isFinite(real)
                ? new BigDecimal(real, SURE_DIGITS).doubleValue()
                : answer;
    }
}
