import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import solitairebench.recurrence.Recurrence;

/** Texts of a thousand letters for {@link Wildcard}, of which half match their patterns. */
public class Inputs implements Recurrence<String[]> {
    protected String[] input;

    @Override
    public Map<String, Function<Random, String[]>> workloads() {
        return Map.of("thousand", Inputs::pair);
    }

    @Override
    public void load(String[] input) {
        this.input = input;
    }

    @Override
    public Number answer() {
        return Wildcard.matches(input[0], input[1]) ? 1 : 0;
    }

    private static String[] pair(Random random) {
        var text = new StringBuilder();
        random.ints(1000, 'a', 'e').forEach(text::appendCodePoint);
        var pattern = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (random.nextInt(4) == 0) {
                pattern.append('*');
                i += random.nextInt(20);
            } else {
                pattern.append(random.nextInt(8) == 0 ? '?' : text.charAt(i));
            }
        }
        return new String[] {text.toString(), random.nextBoolean() ? pattern.toString() : pattern + "e"};
    }
}
