package solitairebench.layouts;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import solitairebench.layouts.studying.Driver;
import solitairebench.layouts.studying.SearchResult;
import solitairebench.layouts.studying.SeededInput;
import solitairebench.strategy.Strategy;
import solitairebench.verify.Oracle;

/** The right answers of a recurrence are those of its plain search. Nobody checks the recurrence itself. */
public final class RecurrenceOracle implements Oracle<SeededInput> {
    private final RecurrencePuzzle puzzle;
    private final Map<SeededInput, SearchResult> searched = new ConcurrentHashMap<>();

    public RecurrenceOracle(RecurrencePuzzle puzzle) {
        this.puzzle = puzzle;
    }

    @Override
    public Reference<SeededInput> newReference() {
        return new Reference<>() {
            private int positions;

            @Override
            public Optional<Number> answer(SeededInput input) {
                SearchResult found = searched.computeIfAbsent(input, puzzle::search);
                positions += found.positions();
                return Optional.of(found.answer());
            }

            @Override
            public int positions() {
                return positions;
            }
        };
    }

    /** Returns the largest studied input of each workload, and some that were not studied: more if they are small. */
    @Override
    public List<SeededInput> samples(Random random) {
        return puzzle.workloads().stream()
                .flatMap(workload -> Stream.concat(
                        Stream.generate(workload.source().apply(random)).limit(2 + workload.operations() / 32),
                        Stream.of(puzzle.sample(workload.name()).inputs().get(0).input())))
                .toList();
    }

    @Override
    public SeededInput typical(Random random, int smaller) {
        return puzzle.workloads().get(0).source().apply(random).get();
    }

    @Override
    public long stackBytes() {
        return Driver.STACK_BYTES;
    }

    @Override
    public List<SeededInput> timedInputs() {
        return puzzle.findings.workloads().values().stream()
                .flatMap(sample -> sample.inputs().stream())
                .map(SearchResult::input)
                .toList();
    }

    @Override
    public boolean isKnownToForget(Strategy<SeededInput> strategy) {
        return strategy instanceof WrittenLayout;
    }
}
