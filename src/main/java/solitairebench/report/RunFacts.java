package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.analysis.Words;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** The sections that only restate what a run recorded. */
final class RunFacts {
    static final String HOT_LINES = "Where the time goes";

    private record HotRow(RunCell own, CellInfo.HotLine line) {}

    private RunFacts() {}

    static Section machine(Dataset dataset) {
        List<String> facts = new ArrayList<>();
        for (RunInfo run : dataset.runs()) {
            Machine machine = run.machine();
            facts.add(machine.cpu() + ", " + Words.count(machine.cores(), "core") + ", " + machine.os() + ", load "
                    + Words.number(machine.load()) + " at the start");
            List<RunInfo.JvmInfo> jvms = run.jvms().isEmpty()
                    ? List.of(new RunInfo.JvmInfo("", machine.jdk(), machine.jvmFlags(), machine.collector(), null))
                    : run.jvms();
            jvms.forEach(jvm -> facts.add((jvm.label().isEmpty() ? "" : jvm.label() + ": ") + jvm.jdk() + ", "
                    + jvm.collector() + ", " + String.join(" ", jvm.flags())));
            facts.add("Preset " + run.preset() + ", up to "
                    + Words.count(run.rounds(), run.paired() ? "paired round" : "sequential round") + ", seed "
                    + run.seed() + ", commit " + run.commit() + ", started " + run.started());
            if (run.against() != null) {
                facts.add("The old side is " + run.against().file());
            }
        }
        if (facts.isEmpty()) {
            facts.addAll(dataset.jvms());
            facts.add("JMH's files do not record the machine.");
        }
        return Section.list("Machine", facts);
    }

    static Section hotLines(RunInfo run) {
        List<HotRow> rows = run.runCells()
                .flatMap(own -> Stream.ofNullable(own.cell().profile())
                        .flatMap(profile -> profile.hotLines().stream())
                        .map(line -> new HotRow(own, line)))
                .toList();
        Table table = Table.of(rows)
                .text(
                        "Cell",
                        row -> row.own.cell().name() + " on "
                                + row.own.workload().title())
                .text("Line", row -> row.line.line())
                .number("Samples", row -> Words.percent(row.line.share()))
                .build();
        List<String> files = run.cells().stream()
                .flatMap(cell -> Stream.ofNullable(cell.profile()))
                .map(profile ->
                        "Flame graph of " + Words.count(profile.samples(), "sample") + ": " + profile.flameGraph())
                .toList();
        return new Section(HOT_LINES, List.of(), table, files);
    }

    /** What each strategy says of itself. */
    static Section strategies(RunInfo run) {
        List<List<String>> rows = run.cells().stream()
                .filter(cell -> !cell.description().isEmpty() && !cell.side().equals(Side.OLD))
                .map(cell -> List.of(cell.puzzle(), cell.strategy(), cell.description()))
                .distinct()
                .toList();
        Table table = Table.of(rows)
                .text("Puzzle", row -> row.get(0))
                .text("Strategy", row -> row.get(1))
                .text("Idea", row -> row.get(2))
                .build();
        return new Section("The strategies", List.of(), table, List.of());
    }
}
