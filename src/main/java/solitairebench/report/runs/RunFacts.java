package solitairebench.report.runs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solitairebench.analysis.Words;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.CellInfo;
import solitairebench.results.CellName;
import solitairebench.results.Dataset;
import solitairebench.results.JvmFlags;
import solitairebench.results.Machine;
import solitairebench.results.Result;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;

/** The sections that only restate what a run recorded. */
public final class RunFacts {
    private RunFacts() {}

    public static String hardware(Machine machine) {
        return machine.cpu() + (machine.cpuDetails().isEmpty() ? "" : " (" + machine.cpuDetails() + ")") + ", "
                + Words.count(machine.cores(), "core");
    }

    public static List<String> machine(Dataset dataset) {
        List<String> facts = new ArrayList<>(dataset.runs().isEmpty() ? dataset.jvms() : List.of());
        for (Dataset own : dataset.eachRun()) {
            RunInfo run = own.runs().get(0);
            Machine machine = run.machine();
            facts.add(hardware(machine) + ", " + machine.os()
                    + (machine.load() < 0 ? "" : ", load " + Words.number(machine.load()) + " at the start"));
            List<RunInfo.JvmInfo> jvms = run.jvms().isEmpty()
                    ? List.of(new RunInfo.JvmInfo("", machine.jdk(), machine.jvmFlags(), machine.collector(), null))
                    : run.jvms();
            jvms.forEach(jvm -> facts.add((jvm.label().isEmpty() ? "" : jvm.label() + ": ") + jvm.jdk() + ", "
                    + JvmFlags.shown(jvm.flags())));
            facts.add("Preset " + run.preset() + ", "
                    + Words.count(usualRounds(own), run.paired() ? "paired round" : "sequential round")
                    + " for most cells, seed " + run.seed() + ", commit " + run.commit() + ", started "
                    + run.started());
            if (run.against() != null) {
                facts.add("The old side is " + run.against().file());
            }
        }
        return facts;
    }

    /** Counts the rounds that a cell had. One that runs in several heats of a round has more forks than that. */
    static int rounds(Result result) {
        List<CellInfo.Fork> forks = result.facts().cell().forks();
        return forks.isEmpty()
                ? result.score().forks().size()
                : (int) forks.stream().map(CellInfo.Fork::round).distinct().count();
    }

    /** What at least half of the cells had. */
    private static int usualRounds(Dataset run) {
        return run.measured().stream()
                .map(RunFacts::rounds)
                .sorted()
                .skip(Math.max(0, run.measured().size() - 1) / 2)
                .findFirst()
                .orElse(0);
    }

    public static Section hotLines(Dataset dataset) {
        List<Map.Entry<String, CellInfo.HotLine>> rows = new ArrayList<>();
        Map<String, Path> graphs = new LinkedHashMap<>();
        for (Result result : dataset.results()) {
            Optional.ofNullable(result.facts().cell().profile()).ifPresent(profile -> {
                String cell = CellName.of(result) + " on "
                        + result.facts().workload().orElseThrow().title();
                profile.hotLines().forEach(line -> rows.add(Map.entry(cell, line)));
                RunFolder.within(result.runFolder().path(), profile.flameGraph())
                        .ifPresent(file -> graphs.put("Flame graph of " + cell, file));
            });
        }
        Table table = Table.of(rows)
                .text("Cell", Map.Entry::getKey)
                .text("Line", row -> row.getValue().line())
                .quantity("Samples", row -> row.getValue().share(), Words::percent)
                .means("the share of the profiler's samples that fell on that source line.")
                .build();
        return new Section(
                        "Where the time goes",
                        rows.isEmpty() ? List.of() : List.of("The flame graphs are in the run's folder profiles/."),
                        table,
                        List.of())
                .linking(graphs);
    }

    /** What the strategies say of themselves. */
    public static Section strategies(List<PuzzleView> puzzles, Glossary glossary) {
        List<List<String>> rows = puzzles.stream()
                .flatMap(puzzle -> puzzle.strategies().stream()
                        .filter(entry ->
                                !entry.result().facts().cell().description().isEmpty())
                        .map(entry -> List.of(
                                puzzle.puzzle().title(),
                                entry.implementation(),
                                glossary.isClassic(entry.result()) ? "classic" : glossary.kindOfOther(entry.result()),
                                entry.result().facts().cell().description())))
                .distinct()
                .toList();
        Table table = Table.of(rows)
                .text("Search", row -> row.get(0))
                .name("Strategy", row -> row.get(1))
                .text("Kind", row -> row.get(2))
                .text("How it works", row -> row.get(3))
                .build();
        return new Section("The strategies", List.of(), table, List.of());
    }
}
