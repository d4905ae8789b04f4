package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Advisor;
import solitairebench.analysis.Words;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** Advice in words and tables. */
public final class AdviceView {
    private static final long MILLION = 1_000_000;
    private static final long LITTLE_MEMORY = 32L << 20;

    private AdviceView() {}

    public static void print(Advice advice, Format format, Output output) {
        output.print(
                switch (format) {
                    case TEXT -> Terminal.render(List.of(section(advice)));
                    case MARKDOWN -> Markdown.render(List.of(section(advice)));
                    case CSV -> Records.csv(advice.candidates());
                    case JSON -> Json.write(advice);
                });
        if (format == Format.CSV) {
            omissions(advice).ifPresent(output::warn);
        }
    }

    private static Optional<String> omissions(Advice advice) {
        return advice.notMeasured().isEmpty()
                ? Optional.empty()
                : Optional.of("This run did not measure " + String.join(", ", advice.notMeasured())
                        + ", so a better choice may be missing.");
    }

    private static String start(@Nullable Double seconds) {
        return seconds == null
                ? "The JVM's own start is not included, and this run did not measure it."
                : "Starting the JVM and solve takes about " + Words.time(seconds) + " more.";
    }

    /** What to pick for one input, for a million, and for a million in little memory, on each workload. */
    public static Section usualCases(RunInfo run, List<Result> results) {
        boolean onlyScale = run.workloads().stream().allMatch(RunInfo.WorkloadInfo::scaleOnly);
        List<RunInfo.WorkloadInfo> workloads = run.workloads().stream()
                .filter(workload -> onlyScale || !workload.scaleOnly())
                .toList();
        Table table = Table.of(workloads)
                .text("Workload", RunInfo.WorkloadInfo::title)
                .text("One operation", workload -> pick(run, results, workload, 1, null))
                .text("A million", workload -> pick(run, results, workload, MILLION, null))
                .text("A million in 32 MiB", workload -> pick(run, results, workload, MILLION, LITTLE_MEMORY))
                .build();
        String key =
                "Times are totals from a cold start; ~ marks one that is extrapolated. A tie is too close to call.";
        Optional<RunInfo.JvmInfo> jvm = workloads.stream()
                .findFirst()
                .flatMap(workload -> Advice.Question.of(workload, 1, null).jvmIn(run));
        String label = jvm.map(RunInfo.JvmInfo::label)
                .filter(name -> !name.isEmpty())
                .map(name -> " This is for the JVM " + name + ".")
                .orElse("");
        return new Section(
                "Which one to pick",
                List.of(),
                table,
                List.of(key, start(jvm.map(RunInfo.JvmInfo::startSeconds).orElse(null)) + label));
    }

    private static String pick(
            RunInfo run, List<Result> results, RunInfo.WorkloadInfo workload, long solves, @Nullable Long memory) {
        return Advisor.advise(run, results, Advice.Question.of(workload, solves, memory), List.of())
                .map(advice -> advice.recommended() == null
                        ? "nothing fits"
                        : advice.recommended() + " ("
                                + total(advice.candidates().get(0))
                                + (advice.ties().isEmpty() ? ")" : ", tie)"))
                .orElse("not measured");
    }

    private static Section section(Advice advice) {
        List<String> sentences = new ArrayList<>(List.of(advice.reason()));
        if (advice.recommended() != null) {
            sentences.add(start(advice.startSeconds()));
        }
        omissions(advice).ifPresent(sentences::add);
        if (advice.runnerUp() != null) {
            sentences.add("Runner-up: " + advice.runnerUp() + ", "
                    + total(advice.candidates().get(1)) + ".");
        }
        if (!advice.ties().isEmpty()) {
            sentences.add("Tie: this run cannot tell it apart from " + Words.list(advice.ties()) + ".");
        }
        for (Advice.Crossover change : advice.changes()) {
            String side = change.solves() < advice.question().solves() ? " or fewer" : " or more";
            sentences.add("The answer changes to " + change.strategy() + " at "
                    + Words.count(change.solves(), "operation") + side + ".");
        }
        if (advice.recommended() != null && advice.changes().isEmpty()) {
            sentences.add("The answer is the same for any count of operations.");
        }
        Table table = Table.of(advice.candidates())
                .text("Strategy", Advice.Candidate::strategy)
                .number("Total time", AdviceView::total)
                .number(
                        "Heap",
                        one -> one.heapBytes() == null
                                ? Words.UNKNOWN
                                : Words.bytes(one.heapBytes().doubleValue()))
                .number("Threads", one -> Integer.toString(one.threads()))
                .text("Standing", one -> standing(advice, one))
                .build();
        List<String> notes = new ArrayList<>(List.of(
                advice.heapEstimated()
                        ? "Heap is only estimated, from the bytes retained, as this run is too old to have measured it."
                        : "Heap is an -Xmx under which solve ran this workload, with a little to spare."));
        if (advice.candidates().stream().anyMatch(Advice.Candidate::extrapolated)) {
            notes.add("~ marks a time extrapolated, at the warm rate, past the last cold measurement.");
        }
        return new Section(advice.question().puzzle() + " " + advice.question().workload(), sentences, table, notes);
    }

    private static String standing(Advice advice, Advice.Candidate candidate) {
        if (candidate.out() != null) {
            return "out: " + candidate.out();
        }
        if (candidate.strategy().equals(advice.recommended())) {
            return "recommended";
        }
        return advice.ties().contains(candidate.strategy()) ? "tie" : "slower";
    }

    private static String total(Advice.Candidate candidate) {
        Double seconds = candidate.totalSeconds();
        return seconds == null ? Words.UNKNOWN : (candidate.extrapolated() ? "~" : "") + Words.time(seconds);
    }
}
