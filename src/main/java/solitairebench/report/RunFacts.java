package solitairebench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import solitairebench.analysis.Words;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.JvmFlags;
import solitairebench.results.Machine;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** The sections that only restate what a run recorded. */
final class RunFacts {
    private RunFacts() {}

    static String hardware(Machine machine) {
        return machine.cpu() + ", " + Words.count(machine.cores(), "core");
    }

    static List<String> machine(Dataset dataset) {
        List<String> facts = new ArrayList<>(dataset.runs().isEmpty() ? dataset.jvms() : List.of());
        for (RunInfo run : dataset.runs()) {
            Machine machine = run.machine();
            facts.add(hardware(machine) + ", " + machine.os()
                    + (machine.load() < 0 ? "" : ", load " + Words.number(machine.load()) + " at the start"));
            List<RunInfo.JvmInfo> jvms = run.jvms().isEmpty()
                    ? List.of(new RunInfo.JvmInfo("", machine.jdk(), machine.jvmFlags(), machine.collector(), null))
                    : run.jvms();
            jvms.forEach(jvm -> facts.add((jvm.label().isEmpty() ? "" : jvm.label() + ": ") + jvm.jdk() + ", "
                    + JvmFlags.shown(jvm.flags())));
            facts.add("Preset " + run.preset() + ", up to "
                    + Words.count(run.rounds(), run.paired() ? "paired round" : "sequential round") + ", seed "
                    + run.seed() + ", commit " + run.commit() + ", started " + run.started());
            if (run.against() != null) {
                facts.add("The old side is " + run.against().file());
            }
        }
        return facts;
    }

    static Section hotLines(Dataset dataset) {
        List<Map.Entry<String, CellInfo.HotLine>> rows = new ArrayList<>();
        Map<String, String> graphs = new LinkedHashMap<>();
        for (Result result : dataset.results()) {
            result.facts().profile().ifPresent(profile -> {
                String cell = (result.facts().side().label() + " " + GroupView.titleOf(result)).strip();
                profile.hotLines().forEach(line -> rows.add(Map.entry(cell, line)));
                graphs.put("Flame graph of " + cell, profile.flameGraph());
            });
        }
        Table table = Table.of(rows)
                .text("Cell", Map.Entry::getKey)
                .text("Line", row -> row.getValue().line())
                .quantity("Samples", row -> row.getValue().share(), Words::percent)
                .means("the share of the profiler's samples that fell on that source line.")
                .build();
        return new Section("Where the time goes", List.of(), table, List.of(), List.of(), List.of(), graphs);
    }

    /** What the strategies that are not classic say of themselves. */
    static Section otherStrategies(Dataset dataset, Glossary glossary) {
        List<Map.Entry<String, String>> rows = dataset.results().stream()
                .filter(result -> !result.facts().description().isEmpty()
                        && result.facts().side() != Side.OLD)
                .map(result -> Map.entry(
                        result.param(RunInfo.STRATEGY_PARAM), result.facts().description()))
                .filter(row -> !glossary.classic().contains(row.getKey()))
                .distinct()
                .toList();
        Table table = Table.of(rows)
                .text("Strategy", Map.Entry::getKey)
                .text("How it works", Map.Entry::getValue)
                .build();
        return new Section("The other strategies", List.of(), table, List.of());
    }
}
