package solitairebench.layouts.writing;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Call;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Scope;
import solitairebench.layouts.description.Span;
import solitairebench.text.SourceFile;

/** Puts the pieces of a {@link Template} into the user's text. The memo is a first parameter of the methods that lead to it. */
public final class LayoutWriter {
    private static final double GENERAL_COST = 8;

    private final MarkedClass marked;
    private final Template template;
    private final Edits edits;

    private LayoutWriter(MarkedClass marked, Template template, boolean keepsLines) {
        this.marked = marked;
        this.template = template;
        this.edits = new Edits(marked, keepsLines);
    }

    /** The file that the user takes away. Only a table needs an {@code order}. */
    public static SourceFile write(MarkedClass marked, Layout layout, @Nullable Order order) {
        return new LayoutWriter(marked, new Template(marked, layout, order, false), false).write();
    }

    /** The same, but it tells a trial where it would fall back on a map. */
    public static SourceFile watched(MarkedClass marked, Layout layout, @Nullable Order order) {
        return new LayoutWriter(marked, new Template(marked, layout, order, true), true).write();
    }

    /** The class with each call of a marked method handed to the study. */
    public static SourceFile traced(MarkedClass marked) {
        return new LayoutWriter(marked, new Template(marked, null, null, false), true).write();
    }

    /** Roughly the time of a position in the inner loop of this order, where 1 is a loop with no test in it. */
    public static double cost(MarkedClass marked, Order order) {
        return new Template(marked, Layout.BOTTOM_UP, order, false).get("cost") instanceof Double known
                ? known
                : GENERAL_COST;
    }

    private SourceFile write() {
        marked.methods().forEach(this::giveMemo);
        marked.scopes().stream()
                .sorted(Comparator.comparingInt(scope -> -scope.ranges().start()))
                .forEach(this::open);
        marked.calls().forEach(this::passMemo);
        edits.insert(
                edits.lastBefore(marked.end()), edits.lines(template.members(), edits.marginAt(marked.start()), 1));
        template.imports.addTo(edits);
        marked.surroundings().ours().forEach(edits::remove);
        return new SourceFile(String.valueOf(Path.of(marked.file().name()).getFileName()), edits.applied());
    }

    /** A method is split by adding lines within it, so that its head keeps its comment and its body its text. */
    private void giveMemo(Method method) {
        String margin = edits.marginAt(method.head().start());
        if (method.isEntry()) {
            String call = "return " + template.starting(method) + "(" + template.passed(method) + ");";
            edits.insert(
                    edits.endOfLine(method.head().end()),
                    edits.lines(
                            template.opening(List.of(), 0) + "\n" + call + (template.closes() ? "\n}" : "") + "\n}\n\n"
                                    + template.head(method, method.name()),
                            margin,
                            1));
        } else {
            edits.insert(
                    method.parametersAt(),
                    template.memoParameter() + (method.parameters().isEmpty() ? "" : ", "));
        }
        if (method.isMarked()) {
            edits.insert(
                    edits.afterBlankLines(
                            template.keepsGuards()
                                    ? method.guardsEnd()
                                    : method.head().end()),
                    edits.lines(template.lookUp(method), margin, 1));
        }
    }

    private long scopesAround(int offset) {
        return marked.scopes().stream().filter(scope -> scope.holds(offset)).count();
    }

    private void open(Scope scope) {
        Span ranges = scope.ranges();
        boolean replaces = ranges.start() < ranges.end();
        long outer = replaces ? scopesAround(ranges.start()) : 0;
        String margin = edits.deeper(edits.marginAt(ranges.start()), template.closes() ? outer : 0);
        String opening =
                edits.lines(template.opening(scope.bounds(), outer), margin, 0).strip();
        edits.replace(
                ranges, opening + (replaces ? "" : edits.lineBreak(edits.deeper(margin, template.closes() ? 1 : 0))));
        if (template.closes()) {
            edits.indent(ranges.end(), scope.end());
            edits.insert(edits.endOfLine(scope.end()), edits.lines("}", margin, 1));
        }
    }

    private void passMemo(Call call) {
        String memo = template.memo(Math.max(0, scopesAround(call.span().start()) - 1));
        Method searched = marked.marked().get(0);
        String suffix = call.startsSearch()
                ? template.starting(searched).substring(searched.name().length())
                : "";
        if (call.isReference()) {
            List<String> given = IntStream.range(0, call.arguments())
                    .mapToObj(i -> template.name("argument" + (i == 0 ? "" : i + 1)))
                    .toList();
            edits.replace(
                    call.span(),
                    (given.size() == 1 ? given.get(0) : "(" + String.join(", ", given) + ")") + " -> " + call.target()
                            + suffix + "(" + Template.listed(memo, given.stream()) + ")");
        } else {
            edits.insert(call.nameEnd(), suffix);
            edits.insert(call.span().start(), memo + (call.arguments() == 0 ? "" : ", "));
        }
    }
}
