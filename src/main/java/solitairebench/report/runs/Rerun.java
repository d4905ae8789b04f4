package solitairebench.report.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.report.document.Section;
import solitairebench.results.CellName;
import solitairebench.results.RunInfo;

/** Builds the {@code bench} commands that a report suggests. Each must work as it stands. */
public record Rerun(RunInfo run, Glossary glossary) {
    private static final String THREADS = "--threads";
    private static final Pattern THREADS_OPTION = Pattern.compile("(?m)^" + THREADS + "\n.*\n?");

    /** Returns a command for a built-in workload, where there is no run to go by. */
    public static List<String> fresh(String workload, List<String> strategies) {
        List<String> words = new ArrayList<>(List.of("bench", "--workload", workload));
        words.addAll(strategies.isEmpty() ? List.of() : List.of("--strategy", String.join(",", strategies)));
        return words;
    }

    /**
     * Suggests measuring these cells again, with {@code more} options. Where the run does not say how they were set up,
     * it asks in words for the user's own command.
     */
    Section suggest(String lead, List<CellName> cells, String... more) {
        return command(cells)
                .map(words -> Section.suggesting(
                        lead + ":",
                        Stream.concat(words.stream(), Stream.of(more)).toList()))
                .orElseGet(() -> Section.saying(
                        List.of(lead + ", run the same bench command again with " + String.join(" ", more) + ".")));
    }

    private Optional<List<String>> command(List<CellName> cells) {
        List<String> strategies =
                cells.stream().map(CellName::strategy).distinct().toList();
        List<String> workloads =
                cells.stream().map(CellName::workload).distinct().toList();
        boolean plain = run.jmhOptions().isEmpty()
                && run.against() == null
                && cells.stream().allMatch(cell -> cell.jvm().isEmpty())
                && glossary.strategies().containsAll(strategies)
                && glossary.workloads().containsAll(workloads);
        // An older run may have recorded a folder.
        if (run.repeatWith() == null ? !plain : !RunInfo.isPublishable(run.repeatWith())) {
            return Optional.empty();
        }
        // The run's own numbers of threads may have come from its preset, and are refused if no strategy takes them.
        String repeated = String.join("\n", Objects.requireNonNullElse(run.repeatWith(), List.of()));
        boolean given = THREADS_OPTION.matcher(repeated).find();
        List<String> words = new ArrayList<>(fresh(String.join(",", workloads), strategies));
        THREADS_OPTION.matcher(repeated).replaceAll("").lines().forEach(words::add);
        String threads = run.cells().stream()
                .filter(cell -> strategies.contains(cell.strategy())
                        && workloads.contains(cell.workload())
                        && (given || cells.stream().anyMatch(one -> one.extraThreads() > 0)))
                .filter(cell -> run.cells().stream()
                        .anyMatch(kin -> kin.strategy().equals(cell.strategy()) && kin.threads() > 1))
                .map(cell -> Integer.toString(cell.threads()))
                .distinct()
                .collect(Collectors.joining(","));
        words.addAll(threads.isEmpty() ? List.of() : List.of(THREADS, threads));
        return Optional.of(words);
    }
}
