package solitairebench.report.runs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Words;
import solitairebench.report.document.Format;
import solitairebench.report.document.Names;
import solitairebench.report.document.Records;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** Advice in words and tables. */
public final class AdviceView {

    private static final String EXTRAPOLATED = "~ marks a time that is extrapolated at the warm rate.";

    private AdviceView() {}

    public static void print(Advice advice, RunInfo run, Glossary glossary, Style style, Output output) {
        output.print(
                switch (style.format()) {
                    case TEXT, MARKDOWN ->
                        style.render(List.of(section(advice, run), NextSteps.forAdvice(advice, run, glossary)));
                    case CSV -> Records.csv(advice.candidates());
                    case JSON -> Json.write(advice);
                });
        if (style.format() == Format.CSV) {
            omissions(advice).ifPresent(output::warn);
        }
    }

    private static Optional<String> omissions(Advice advice) {
        return advice.notMeasured().isEmpty()
                ? Optional.empty()
                : Optional.of("This run did not measure " + String.join(", ", advice.notMeasured())
                        + ", so a better choice may be missing.");
    }

    /** What to pick for one operation and for a million, of all strategies and of the classic ones. */
    public static Section usualCases(Dataset dataset, Glossary glossary) {
        List<Picks.Pick> picks = Picks.of(dataset, glossary);
        List<RunInfo.WorkloadInfo> workloads =
                picks.stream().map(Picks.Pick::workload).distinct().toList();
        Table.Builder<String> table = Table.of(
                        picks.stream().map(Picks.Pick::setting).distinct().toList())
                .text("Workload", setting -> setting);
        addColumn(table, "One operation", picks, false, 1);
        addColumn(table, "A million", picks, false, Picks.MILLION);
        addColumn(table, "Classic, one", picks, true, 1);
        addColumn(table, "Classic, a million", picks, true, Picks.MILLION);
        Map<String, Result> picked = new LinkedHashMap<>();
        for (Picks.Pick pick : picks) {
            dataset.measured().stream()
                    .filter(result -> result.facts()
                            .cell()
                            .strategy()
                            .equals(pick.advice().recommended()))
                    .forEach(result -> picked.put(result.facts().cell().strategy(), result));
        }
        String key = (workloads.stream().allMatch(RunInfo.WorkloadInfo::isOfARecurrence)
                        ? "The least total time in a new JVM, which has yet to load and compile the code. An operation is one input"
                        : "The strategy with the least total time in a new JVM, of all and of the classic five. An operation is one deal or one batch of boards")
                + ", and a lead is uncertain if the run has too little evidence for it. " + EXTRAPOLATED;
        List<String> files = picked.entrySet().stream()
                .flatMap(one -> RecurrenceView.fileOf(one.getValue())
                        .map(file -> Names.code(one.getKey()) + " is " + file
                                + withStack(one.getValue().facts().cell()))
                        .stream())
                .toList();
        return new Section("Which one to pick", workloads.isEmpty() ? List.of() : List.of(key), table.build(), files)
                .linking(RecurrenceView.links(List.copyOf(picked.values())));
    }

    private static void addColumn(
            Table.Builder<String> table, String heading, List<Picks.Pick> picks, boolean classic, long solves) {
        Function<String, Optional<Picks.Pick>> pickOf = setting -> picks.stream()
                .filter(pick -> pick.setting().equals(setting)
                        && pick.isAmongClassic() == classic
                        && pick.advice().question().solves() == solves)
                .findFirst();
        table.text(
                        heading,
                        setting -> pickOf.apply(setting).map(AdviceView::brief).orElse(Words.UNKNOWN))
                .sortedBy(setting -> pickOf.apply(setting)
                        .map(pick -> pick.advice().candidates().get(0).totalSeconds())
                        .orElse(Double.NaN));
    }

    /** Ends a sentence about a cell's file. */
    private static String withStack(CellInfo cell) {
        return cell.stackBytes() == null || cell.stackBytes() <= RecurrenceView.USUAL_STACK
                ? "."
                : ", which needs -Xss" + (cell.stackBytes() >> 20) + "m.";
    }

    private static String brief(Picks.Pick pick) {
        Advice advice = pick.advice();
        Advice.Candidate best = advice.candidates().get(0);
        return Names.code(best.strategy()) + " (" + total(best)
                + (!advice.undecided().isEmpty()
                        ? ", " + Names.link("uncertain", Doubts.titleOf(pick.workload())) + ")"
                        : advice.ties().isEmpty() ? ")" : ", tie)");
    }

    private static Section section(Advice advice, RunInfo run) {
        Advice.Question question = advice.question();
        List<String> sentences = new ArrayList<>();
        run.workloads().stream()
                .filter(workload -> workload.name().equals(question.workload())
                        && !workload.withoutGain().isEmpty())
                .forEach(workload -> sentences.add("No layout is a real gain here. " + workload.withoutGain()));
        sentences.add(advice.reason());
        if (!advice.ties().isEmpty()) {
            sentences.add("Tie: " + Words.list(advice.ties()) + " would do as well, within 10%.");
        }
        if (!advice.undecided().isEmpty()) {
            sentences.add(
                    "This run has too little evidence to rank it against " + Words.list(advice.undecided()) + ".");
        }
        for (Advice.Crossover change : advice.changes()) {
            sentences.add(
                    "The answer changes to " + change.strategy() + " at " + Words.count(change.solves(), "operation")
                            + (change.solves() < question.solves() ? " or fewer." : " or more."));
        }
        if (advice.recommended() != null && advice.changes().isEmpty()) {
            sentences.add("The answer is the same for any count of operations.");
        }
        question.cellsIn(run).stream()
                .filter(cell ->
                        cell.strategy().equals(advice.recommended()) && !(cell.source() + cell.rewritten()).isEmpty())
                .forEach(cell -> sentences.add((cell.rewritten().isEmpty()
                                ? "Copy " + cell.source() + " from the run folder"
                                : "Replace your file with " + cell.rewritten()
                                        + " from the sources beside the run folder")
                        + withStack(cell)));
        omissions(advice).ifPresent(sentences::add);
        sentences.add("This rests on the " + run.preset() + " run that began at " + run.started() + ", on "
                + RunFacts.hardware(run.machine()) + ".");
        Table table = Table.of(advice.candidates())
                .name("Strategy", Advice.Candidate::strategy)
                .number("Total time", AdviceView::total)
                .quantity("Heap", Advice.Candidate::heapBytes, Words::heap)
                .number("Threads", one -> Integer.toString(one.threads()))
                .text("Standing", one -> standing(advice, one))
                .build();
        return new Section(question.puzzle() + " " + question.workload(), sentences, table, notes(advice));
    }

    private static List<String> notes(Advice advice) {
        Long memory = advice.question().maxMemory();
        Integer cores = advice.question().cores();
        Double start = advice.startSeconds();
        List<String> notes = new ArrayList<>();
        notes.add("This assumes " + (memory == null ? "any heap" : "a heap of " + Words.bytes(memory.doubleValue()))
                + " (--max-memory) and " + (cores == null ? "as many cores as threads" : Words.count(cores, "core"))
                + " (--cores). The times are for one solver at a time, in a roomy heap.");
        notes.add(
                advice.heapEstimated()
                        ? "Heap is only estimated, from the bytes retained, as this run is too old to have measured it."
                        : "Heap is an -Xmx in which it ran this workload. It includes the inputs.");
        notes.add(
                start == null
                        ? "The JVM's own start is not included."
                        : "Starting the JVM takes about " + Words.time(start) + " more.");
        if (advice.candidates().stream().anyMatch(Advice.Candidate::extrapolated)) {
            notes.add(EXTRAPOLATED);
        }
        return notes;
    }

    private static String standing(Advice advice, Advice.Candidate candidate) {
        if (candidate.out() != null) {
            return "out: " + candidate.out();
        }
        if (candidate.strategy().equals(advice.recommended())) {
            return "recommended";
        }
        if (advice.undecided().contains(candidate.strategy())) {
            return "too little evidence";
        }
        return advice.ties().contains(candidate.strategy()) ? "tie" : "slower";
    }

    private static String total(Advice.Candidate candidate) {
        Double seconds = candidate.totalSeconds();
        return seconds == null ? Words.UNKNOWN : (candidate.extrapolated() ? "~" : "") + Words.time(seconds);
    }
}
