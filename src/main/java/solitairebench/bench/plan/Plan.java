package solitairebench.bench.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import solitairebench.layouts.description.Layout;
import solitairebench.results.Machine;
import solitairebench.text.SourceFile;

/**
 * All that a run will measure, and how.
 *
 * @param paired whether rivals take turns
 * @param notes what the user should know of how the request was understood
 * @param leftOut whether any plug-in could not be loaded
 * @param sources by id, the layouts written for a recurrence
 */
public record Plan(
        Request request,
        JmhSettings jmh,
        Machine machine,
        List<Jvm> jvms,
        List<Cell> cells,
        boolean paired,
        List<String> notes,
        boolean leftOut,
        Map<String, SourceFile> sources) {
    /** Where the folder of sources keeps a cell's code; empty unless it is a layout that the suite wrote. */
    public String sourceOf(Cell cell) {
        SourceFile file = sources.get(cell.entrant().id());
        return file == null ? "" : cell.entrant().id() + "/" + file.name();
    }

    /** Says what a cell's file costs and when it throws; empty unless it is a layout that the suite wrote. */
    public String costOf(Cell cell) {
        return Arrays.stream(Layout.values())
                .filter(layout -> sources.containsKey(layout.id())
                        && layout.id().equals(cell.entrant().id()))
                .map(layout -> layout.cost)
                .findFirst()
                .orElse("");
    }

    public List<PreparedWorkload> contests() {
        return cells.stream().map(Cell::contest).distinct().toList();
    }

    /** Never less than two, as nothing could be paired. */
    public int mostForksAtOnce() {
        return (int) Math.max(2, jvms.stream().mapToLong(Jvm::mostAtOnce).min().orElse(0));
    }

    /** Whether the run asks how the same strategy fares in several builds or JVMs. */
    public boolean hasVariants() {
        return request.against() != null || jvms.size() > 1;
    }
}
