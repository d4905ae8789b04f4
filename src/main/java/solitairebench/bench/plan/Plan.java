package solitairebench.bench.plan;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import solitairebench.layouts.DiffPage;
import solitairebench.layouts.Findings;
import solitairebench.layouts.description.Layout;
import solitairebench.results.Machine;
import solitairebench.results.RunFolder;
import solitairebench.text.SourceFile;

/**
 * All that a run will measure, and how.
 *
 * @param paired whether rivals take turns
 * @param notes what the user should know of how the request was understood
 * @param leftOut whether any plug-in could not be loaded
 * @param recurrence what the study of a user's class found; empty for the puzzles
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
        Optional<Findings> recurrence) {
    private Optional<Layout> layoutOf(Cell cell) {
        return recurrence.stream()
                .flatMap(found -> found.sources().keySet().stream())
                .filter(layout -> layout.id().equals(cell.entrant().id()))
                .findFirst();
    }

    private SourceFile fileOf(Layout layout) {
        return requireNonNull(recurrence.orElseThrow().sources().get(layout));
    }

    /** Returns where the folder of sources keeps a cell's code; empty unless it is a layout that the suite wrote. */
    public String sourceOf(Cell cell) {
        return layoutOf(cell)
                .map(layout -> layout.id() + "/" + fileOf(layout).name())
                .orElse("");
    }

    /** Returns the text of a layout's file and of the page that shows its changes, by their names. */
    public Map<String, String> filesOf(Cell cell) {
        return layoutOf(cell)
                .map(layout -> Map.of(
                        fileOf(layout).name(),
                        fileOf(layout).text(),
                        RunFolder.DIFF,
                        DiffPage.of(layout, recurrence.orElseThrow().marked(), fileOf(layout))))
                .orElse(Map.of());
    }

    /** Says what a cell's file costs and when it throws; empty unless it is a layout that the suite wrote. */
    public String costOf(Cell cell) {
        return layoutOf(cell).map(layout -> layout.cost).orElse("");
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
