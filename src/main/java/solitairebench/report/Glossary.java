package solitairebench.report;

import java.util.List;
import java.util.Map;

/**
 * What a report is told of the puzzles, of which it knows nothing itself.
 *
 * @param strategies the built-in ones, in the order of their colours
 * @param classic the classic five
 */
public record Glossary(Map<String, Puzzle> puzzles, List<String> strategies, List<String> classic) {
    public record Puzzle(String title, String rules) {}

    Puzzle puzzle(String name) {
        return puzzles.getOrDefault(name, new Puzzle(name, ""));
    }
}
