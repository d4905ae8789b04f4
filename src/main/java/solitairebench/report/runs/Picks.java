package solitairebench.report.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Advisor;
import solitairebench.report.document.Names;
import solitairebench.results.Dataset;
import solitairebench.results.RunInfo;

/** The advice that a report gives unasked: for one operation and for a million, among all strategies and among the classic ones. */
final class Picks {
    static final long MILLION = 1_000_000;

    record Pick(RunInfo.WorkloadInfo workload, Advice advice) {
        boolean isAmongClassic() {
            return !advice.question().strategies().isEmpty();
        }

        /** Names the workload, and the JVM if the run has several. */
        String setting() {
            String jvm = advice.question().jvm();
            return workload.puzzle() + " " + Names.code(workload.name()) + (jvm == null ? "" : " (" + jvm + ")");
        }
    }

    private Picks() {}

    static List<Pick> of(Dataset dataset, Glossary glossary) {
        List<String> jvms = dataset.runs().stream()
                .flatMap(run -> run.jvms().stream())
                .map(RunInfo.JvmInfo::label)
                .toList();
        List<Pick> picks = new ArrayList<>();
        for (RunInfo.WorkloadInfo workload : workloadsOf(dataset)) {
            List<List<String>> fields =
                    workload.isOfARecurrence() ? List.of(List.of()) : List.of(List.of(), glossary.classic());
            for (String jvm : jvms.size() < 2 ? Collections.<String>singletonList(null) : jvms) {
                for (List<String> among : fields) {
                    for (long solves : List.of(1L, MILLION)) {
                        var question =
                                new Advice.Question(workload.puzzle(), workload.name(), solves, null, null, among, jvm);
                        Advisor.advise(dataset, question, List.of())
                                .ifPresent(advice -> picks.add(new Pick(workload, advice)));
                    }
                }
            }
        }
        return picks;
    }

    private static List<RunInfo.WorkloadInfo> workloadsOf(Dataset dataset) {
        List<RunInfo.WorkloadInfo> all = dataset.measured().stream()
                .filter(result -> result.isPerOperation()
                        && dataset.run().filter(run -> run.against() == null).isPresent())
                .flatMap(result -> result.facts().workload().stream())
                .distinct()
                .toList();
        boolean onlyScale = all.stream().allMatch(RunInfo.WorkloadInfo::scaleOnly);
        return all.stream()
                .filter(workload -> workload.withoutGain().isEmpty() && (onlyScale || !workload.scaleOnly()))
                .toList();
    }
}
