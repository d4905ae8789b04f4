package knapsack;

import java.util.*;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

public class Inputs implements Recurrence<int[][]> {
    protected int[][] input = {};

    @Override
    public Map<String, Function<Random, int[][]>> workloads() {
        return Map.of("any-weights", random -> items(random, 1), "steps-of-50", random -> items(random, 50));
    }

    private static int[][] items(Random random, int step) {
        return new int[][] {
            random.ints(100, 1, 1000 / step + 1).map(steps -> steps * step).toArray(),
            random.ints(100, 1, 1000).toArray()
        };
    }

    @Override
    public void load(int[][] input) {
        this.input = input;
    }

    @Override
    public Number answer() {
        return Knapsack.best(input[0], input[1], 20_000);
    }
}
