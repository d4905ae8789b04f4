package solitairebench.layouts.writing;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Call;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Method;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.description.Scope;
import solitairebench.layouts.description.Span;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;
import solitairebench.text.SourceFile;

/** Writes a layout into the text of the user's class, and leaves the rest of that text as it is. */
public final class LayoutWriter {
    private final MarkedClass marked;
    private final Identifiers names;
    private final Store store;
    private final Edits edits;
    private final Map<Scope, String> memos = new LinkedHashMap<>();

    private LayoutWriter(MarkedClass marked, Identifiers names, Store store, boolean keepsLines) {
        this.marked = marked;
        this.names = names;
        this.store = store;
        this.edits = new Edits(marked, keepsLines);
    }

    /** Only a table has an {@code order}. */
    public static SourceFile write(MarkedClass marked, Layout layout, @Nullable Order order) {
        var names = new Identifiers(marked, layout.fillsTable() ? "table" : "memo");
        Store store = switch (layout) {
            case BOXED_MAP, HASH_MEMO -> new MapStore(marked, names, layout == Layout.HASH_MEMO);
            case NESTED_ARRAY -> new NestedArrayStore(marked, names);
            case PACKED_ARRAY -> new PackedArrayStore(marked, names);
            case BOTTOM_UP, ROLLING, FORK_JOIN ->
                new TableStore(new TableClass(marked, names, layout, requireNonNull(order)), false);
        };
        return new LayoutWriter(marked, names, store, false).file();
    }

    /** Returns a twin of a table's file that reports to a trial. It has the user's line numbers. */
    public static SourceFile watched(MarkedClass marked, Layout layout, Order order) {
        var names = new Identifiers(marked, "table");
        return new LayoutWriter(marked, names, new TableStore(new TableClass(marked, names, layout, order), true), true)
                .file();
    }

    /** Returns the class with the memo that the study watches. It has the user's line numbers. */
    public static SourceFile traced(MarkedClass marked) {
        var names = new Identifiers(marked, "memo");
        var store = new TraceStore(marked, names);
        var writer = new LayoutWriter(marked, names, store, true);
        marked.callers()
                .forEach(caller -> writer.edits.insert(
                        caller.bodyStart(), writer.edits.lines(List.of(store.entering(caller)), "")));
        return writer.file();
    }

    /** Estimates what a position costs in an order's inner loop, in units of the cheapest. */
    public static double cost(MarkedClass marked, Order order) {
        return RowCut.costOf(new TableClass(marked, new Identifiers(marked, "table"), Layout.BOTTOM_UP, order));
    }

    private SourceFile file() {
        if (marked.keepsMemoInField() && !(store instanceof TraceStore)) {
            addField();
        }
        marked.scopes().forEach(this::open);
        marked.methods().forEach(this::addMemo);
        marked.calls().forEach(this::passMemo);
        // The innermost block is closed first.
        marked.scopes().stream()
                .sorted(Comparator.comparingInt(scope -> -scope.ranges().start()))
                .forEach(this::close);
        List<Stmt> nested = store.nestedClass();
        if (!nested.isEmpty()) {
            String margin = edits.deeper(edits.marginAt(marked.host().start()));
            int end = edits.lastBefore(marked.host().end() - 1);
            edits.insert(
                    end,
                    edits.lineBreak("")
                            + edits.lines(nested, margin)
                            + (end == marked.host().end() - 1 ? edits.lineBreak("") : ""));
        }
        names.imports.addTo(edits);
        marked.surroundings().ours().forEach(edits::remove);
        return new SourceFile(
                String.valueOf(Path.of(marked.file().name()).getFileName()), withoutSpareBlankLine(edits.applied()));
    }

    /** A file whose only imports were ours would keep the blank line that followed them. */
    private String withoutSpareBlankLine(String text) {
        if (edits.keepsLines()) {
            return text;
        }
        int packageEnd = marked.surroundings().packageEnd();
        return packageEnd == 0
                ? text.replaceFirst("^\\R+", "")
                : text.substring(0, packageEnd)
                        + text.substring(packageEnd).replaceFirst("^((\\r?\\n){2})(\\r?\\n)+", "$1");
    }

    /** Returns the scopes that an offset lies in, the innermost last. */
    private List<Scope> scopesAround(int offset) {
        return marked.scopes().stream().filter(scope -> scope.holds(offset)).toList();
    }

    private String marginOf(Scope scope) {
        String margin = edits.marginAt(scope.ranges().start());
        for (int i = 0;
                store.isClosed() && i < scopesAround(scope.ranges().start()).size();
                i++) {
            margin = edits.deeper(margin);
        }
        return margin;
    }

    /** The field comes first, so that it is there for any initialiser that starts the search. */
    private void addField() {
        Stmt field = Stmt.declare("private final " + store.type(), names.memo.text(), store.create(List.of()));
        String margin = edits.deeper(edits.marginAt(marked.start()));
        edits.insert(edits.endOfLine(marked.bodyStart()), edits.lines(List.of(field), margin) + edits.lineBreak(""));
    }

    private void open(Scope scope) {
        if (marked.keepsMemoInField()) {
            List<Stmt> effects = evaluated(scope.bounds());
            if (effects.isEmpty()) {
                edits.remove(scope.ranges());
            } else {
                edits.replace(
                        scope.ranges(), edits.lines(effects, marginOf(scope)).strip());
            }
            return;
        }
        String memo = scopesAround(scope.ranges().start()).isEmpty()
                ? names.memo.text()
                : names.variables.fresh(names.memo.text());
        memos.put(scope, memo);
        List<Stmt> statements = new ArrayList<>(store.takesRanges() ? List.of() : evaluated(scope.bounds()));
        var declaration = new Stmt.Declare(
                store.type(), memo, Optional.of(store.create(store.takesRanges() ? scope.bounds() : List.of())));
        statements.add(store.isClosed() ? new Stmt.TryHead(declaration) : declaration);
        edits.replace(scope.ranges(), edits.lines(statements, marginOf(scope)).strip());
        if (store.isClosed()) {
            edits.indent(scope.ranges().end(), scope.end());
        }
    }

    /** A map has no use for the ranges, but whatever their arguments do or throw must still happen. */
    private List<Stmt> evaluated(List<Expr> bounds) {
        List<Stmt> statements = new ArrayList<>();
        for (Expr bound : bounds) {
            List<Expr> acting = bound.all().filter(Purity::mayActOrThrow).toList();
            List<Expr> measured = acting.stream()
                    .flatMap(part -> Purity.measuredBy(part).stream())
                    .toList();
            if (measured.size() < acting.size()) {
                statements.add(Stmt.declare("long", names.variables.fresh("unusedBound"), bound));
            } else {
                measured.stream()
                        .map(object -> Stmt.of(names.type("java.util.Objects").call("requireNonNull", object)))
                        .filter(check -> !statements.contains(check))
                        .forEach(statements::add);
            }
        }
        return statements;
    }

    private void close(Scope scope) {
        if (store.isClosed()) {
            edits.insert(edits.endOfLine(scope.end()), edits.lineBreak(marginOf(scope)) + "}");
        }
    }

    /** The user's head stays first, with its comment, and their body stays last. What is new comes between the two. */
    private void addMemo(Method method) {
        String margin = edits.marginAt(method.head().start());
        String result = method.result().type() + " ";
        List<String> parameters = Identifiers.declarations(method.parameters());
        Stmt.Signature withMemo = names.signature(method, result + method.name(), store.type(), parameters);
        if (!method.isEntry() && !marked.keepsMemoInField()) {
            edits.insert(method.parametersAt(), store.type() + " " + names.memo + (parameters.isEmpty() ? "" : ", "));
        }
        if (!method.isEntry() && !method.isMarked()) {
            return;
        }
        List<List<Stmt>> between = new ArrayList<>();
        if (method.isMarked()) {
            between.add(method.isEntry() ? List.of(withMemo.with(store.lookUp(method))) : List.of());
            between.addAll(store.methods());
        }
        between.add(List.of(
                method.isMarked()
                        ? names.signature(method, result + names.solverOf(method), store.type(), parameters)
                        : withMemo));
        edits.insert(
                edits.endOfLine(method.head().end()),
                edits.lines(method.isEntry() ? entry(method) : store.lookUp(method), edits.deeper(margin))
                        + edits.lineBreak(margin) + "}" + edits.lineBreak("")
                        + edits.lines(Identifiers.spaced(between), margin));
    }

    /** Returns the body of a method whose caller has no memo. */
    private List<Stmt> entry(Method method) {
        List<Stmt> body = new ArrayList<>();
        List<Expr> bounds = new ArrayList<>();
        if (marked.hasSizes() && store.takesRanges()) {
            Expr sizes = Expr.variable(names.variables.copy().fresh("sizes"));
            body.add(Stmt.declare("long[]", sizes.text(), Expr.invoke("sizes", List.of())));
            bounds.addAll(store.boundsFrom(sizes, marked.marked().get(0)));
        }
        Function<Expr, Stmt> search = memo -> {
            Expr call = Expr.invoke(
                    method.isMarked() ? store.starter(method) : method.name(),
                    Identifiers.arguments(memo, method.parameters()));
            return method.result().kind() == TypeKind.VOID ? Stmt.of(call) : new Stmt.Return(call);
        };
        body.add(
                store.isClosed()
                        ? new Stmt.Try(
                                new Stmt.Declare(store.type(), names.memo.text(), Optional.of(store.create(bounds))),
                                List.of(search.apply(names.memo)))
                        : search.apply(store.create(bounds)));
        return body;
    }

    private void passMemo(Call call) {
        String memo = scopesAround(call.span().start()).stream()
                .reduce((outer, inner) -> inner)
                .map(memos::get)
                .orElse(names.memo.text());
        String name = call.startsSearch() ? store.starter(marked.marked().get(0)) : "";
        boolean renamed =
                call.startsSearch() && !name.equals(marked.marked().get(0).name());
        if (call.isReference()) {
            FreshNames free = names.variables.copy();
            List<String> arguments = Stream.generate(() -> free.fresh("value"))
                    .limit(call.arguments())
                    .toList();
            String target =
                    renamed ? call.target().substring(0, call.target().lastIndexOf('.') + 1) + name : call.target();
            Expr body = Expr.invoke(
                    target,
                    Stream.concat(Stream.of(memo), arguments.stream())
                            .map(Expr::variable)
                            .toList());
            edits.replace(
                    call.span(),
                    (arguments.size() == 1 ? arguments.get(0) : "(" + String.join(", ", arguments) + ")") + " -> "
                            + body);
            return;
        }
        if (renamed) {
            edits.replace(
                    new Span(call.nameEnd() - marked.marked().get(0).name().length(), call.nameEnd()), name);
        }
        edits.insert(call.span().start(), memo + (call.arguments() == 0 ? "" : ", "));
    }
}
