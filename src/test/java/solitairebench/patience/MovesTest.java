package solitairebench.patience;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MovesTest {
    @Property(seed = "1", tries = 500)
    void followingPositionsAreThoseOfThePairsOnTop(
            @ForAll @IntRange(min = 1, max = 16) int piles,
            @ForAll @IntRange(min = 1, max = 15) int depth,
            @ForAll @IntRange(min = 1, max = 6) int ranks,
            @ForAll long seed) {
        var random = new Random(seed);
        Deal deal = PatienceWorkloads.shuffled(random, piles, depth, ranks);
        var moves = new Moves();
        List<Long> following = List.of(moves.start(deal));
        while (!following.isEmpty()) {
            long position = following.get(random.nextInt(following.size()));
            following = new ArrayList<>();
            for (var next = moves.after(position); next.hasNext(); ) {
                following.add(next.next());
            }
            assertThat(following)
                    .map(next -> heights(moves, next, piles))
                    .containsExactlyInAnyOrderElementsOf(afterEachPair(deal, heights(moves, position, piles)));
            if (Moves.tableSize(deal) <= Moves.LARGEST_TABLE) {
                assertThat(moves.positionAt(moves.index(position))).isEqualTo(position);
            }
        }
    }

    private static List<Integer> heights(Moves moves, long position, int piles) {
        return IntStream.range(0, piles)
                .mapToObj(pile -> moves.height(position, pile))
                .toList();
    }

    private static List<List<Integer>> afterEachPair(Deal deal, List<Integer> heights) {
        List<List<Integer>> all = new ArrayList<>();
        for (int one = 0; one < heights.size(); one++) {
            for (int other = 0; other < one; other++) {
                List<Integer> left = new ArrayList<>(heights);
                left.set(one, left.get(one) - 1);
                left.set(other, left.get(other) - 1);
                if (!left.contains(-1) && deal.rank(one, left.get(one)) == deal.rank(other, left.get(other))) {
                    all.add(left);
                }
            }
        }
        return all;
    }
}
