package solitairebench.layouts.reading;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Span;
import solitairebench.layouts.syntax.Stmt;
import solitairebench.recurrence.Lifetime;
import solitairebench.text.BadInputException;
import solitairebench.text.SourceFile;

/** Describes the class that has the marked methods, or refuses it with all that stands in the way of a rewrite. */
public final class ClassReader {
    static final String OURS = "solitairebench.recurrence.";

    private final Program program;
    private final List<Node> annotations;
    private final Set<String> refusals = new LinkedHashSet<>();

    private ClassReader(Program program) {
        this.program = program;
        this.annotations = program.nodes.stream()
                .filter(node ->
                        node.is(Tree.Kind.ANNOTATION) && program.erased(node).equals(OURS + "Memo"))
                .toList();
    }

    /** The {@code task} has just these files, which are known to compile. */
    public static MarkedClass read(JavacTask task, List<SourceFile> files, boolean hasSizes) {
        try {
            Iterator<? extends CompilationUnitTree> units = task.parse().iterator();
            task.analyze();
            return new ClassReader(new Program(
                            task,
                            files.stream()
                                    .map(file -> new Node(Trees.instance(task), file, new TreePath(units.next()), null))
                                    .toList()))
                    .read(hasSizes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private MarkedClass read(boolean hasSizes) {
        if (annotations.isEmpty()) {
            throw new BadInputException(program.nodes.get(0).file.name() + ": no method is marked @Memo");
        }
        Node type = annotations.get(0).member().parent();
        if (type.is(Tree.Kind.INTERFACE)
                || type.upwards().anyMatch(node -> node.is(Tree.Kind.BLOCK, Tree.Kind.NEW_CLASS))) {
            throw new BadInputException(
                    annotations.get(0).atLine("a method of an interface or of a local class cannot be marked"));
        }
        Set<Node> marked = new LinkedHashSet<>();
        for (Node annotation : annotations) {
            Node method = annotation.member();
            if (!method.parent().equals(type)) {
                refusals.add(annotation.atLine(
                        "only the methods of one class can be marked, and " + type.name() + " has the first"));
            } else if (((MethodTree) method.tree).getBody() == null
                    || method.method().getReturnType().getKind() == TypeKind.VOID) {
                refusals.add(annotation.atLine(method.name() + " needs a body and a result"));
            } else {
                marked.add(method);
            }
        }
        if (marked.isEmpty()) {
            requireNoRefusal(type);
        }
        Lifetime lifetime = lifetime();
        var recursion = new Recursion(program, marked, lifetime);
        recursion.refusals().forEach(refusals::add);
        if (lifetime == Lifetime.OBJECT) {
            requireRoomForAField(type, marked);
        }
        List<Node> ranges = ranges(type, recursion, lifetime);
        if (lifetime == Lifetime.BLOCK && ranges.isEmpty()) {
            refusals.add(annotations
                    .get(0)
                    .atLine("BLOCK is the block with Ranges, and there is none; put Ranges "
                            + placeForRanges(recursion, type)));
        }
        var sharing = new Sharing(recursion, lifetime, ranges);
        // A written file calls sizes() where the plain class does not, so that method must be harmless too.
        List<Node> sizes = type.children.stream()
                .filter(member -> hasSizes
                        && member.element().map(Object::toString).orElse("").equals("sizes()"))
                .toList();
        var effects = Effects.ofSearch(
                recursion, Stream.concat(marked.stream(), sizes.stream()).toList());
        effects.offences().forEach(offence -> refusals.add(offence.at().atLine("the search " + offence.words())));
        refusals.addAll(sharing.refusals);
        requireNoRefusal(type);
        var hazards = new Hazards(recursion, Effects.ofSearch(recursion, marked).judged);
        boolean ownSizes = lifetime != Lifetime.OBJECT
                && !sizes.isEmpty()
                && sharing.methods.stream()
                        .noneMatch(method ->
                                method.has(Modifier.STATIC) || method.name().equals("sizes"));
        return new MarkedClass(
                type.file,
                program.elements
                        .getBinaryName((TypeElement) type.element().orElseThrow())
                        .toString(),
                type.start,
                Signatures.bodyStart(type),
                lifetime,
                callers(recursion),
                type.upwards()
                        .filter(node -> node.tree instanceof ClassTree
                                && (node.has(Modifier.STATIC) || node.parent().is(Tree.Kind.COMPILATION_UNIT)))
                        .findFirst()
                        .orElseThrow()
                        .span(),
                sharing.methods.stream()
                        .sorted(Comparator.comparingInt(method -> method.start))
                        .map(method -> Signatures.of(method, recursion, sharing))
                        .toList(),
                sharing.calls.stream()
                        .map(call -> Signatures.ofCall(call, recursion))
                        .toList(),
                sharing.scopes,
                ownSizes && marked.size() == 1,
                surroundings(type),
                placeForRanges(recursion, type),
                hazards.refusals(
                        ownSizes || ranges.isEmpty() ? Optional.empty() : sharing.withoutRanges(),
                        sharing.startsInHelper()),
                recursion.methods.size() == 1 && hazards.scratch().isEmpty() ? rule(recursion) : List.of(),
                sharing.startsInHelper());
    }

    /** A rule that assigns to a parameter cannot be followed from one position to the next. */
    private List<Stmt> rule(Recursion recursion) {
        Node method = recursion.marked.iterator().next();
        return method.parameters().stream()
                        .flatMap(program::assignments)
                        .findAny()
                        .isPresent()
                ? List.of()
                : new SyntaxReader(recursion).statements(method.body());
    }

    /** A clone would share the field, and with it the results of another object. */
    private void requireRoomForAField(Node type, Set<Node> marked) {
        marked.stream()
                .filter(method -> method.has(Modifier.STATIC))
                .forEach(method -> refusals.add(method.atLine("OBJECT keeps the memo in a field of the object, and "
                        + method.name() + " is static; make it an instance method")));
        boolean isCloneable = program.supertypes((TypeElement) type.element().orElseThrow())
                .anyMatch(above -> above.toString().equals("java.lang.Cloneable"));
        if (!type.is(Tree.Kind.CLASS) || isCloneable) {
            refusals.add(annotations
                    .get(0)
                    .atLine("OBJECT needs an ordinary class: no record, no enum, and none that is Cloneable"));
        }
    }

    /** Returns the methods that the class's users can call to start the search. */
    private static List<MarkedClass.Caller> callers(Recursion recursion) {
        return recursion.leading.stream()
                .filter(method -> !recursion.methods.contains(method)
                        && !method.has(Modifier.PRIVATE)
                        && !method.name().equals("main"))
                .map(method ->
                        new MarkedClass.Caller(method.name(), method.body().line(), method.body().start + 1))
                .toList();
    }

    private Lifetime lifetime() {
        Function<Node, Lifetime> declared = annotation -> annotation
                .all()
                .filter(node -> node.isField() && node.declaringClassName().equals(Lifetime.class.getName()))
                .map(constant -> Lifetime.valueOf(constant.name()))
                .findFirst()
                .orElse(Lifetime.CHECKED);
        Lifetime first = declared.apply(annotations.get(0));
        annotations.stream()
                .filter(other -> declared.apply(other) != first)
                .forEach(other -> refusals.add(
                        other.atLine("the marked methods share one memo, so each must have lives = " + first)));
        return first;
    }

    private static String placeForRanges(Recursion recursion, Node type) {
        return type.children.stream()
                .filter(member -> !recursion.methods.contains(member))
                .flatMap(member -> recursion.callsIn(member).stream())
                .min(Comparator.comparing(call -> call.member().has(Modifier.PRIVATE)))
                .map(call -> "before the call of " + call.name() + " in line " + call.line()
                        + ", or before a loop around it")
                .orElse("in a new method of " + type.name() + " that starts the search");
    }

    /** One cause for each line is enough. */
    private void requireNoRefusal(Node type) {
        Set<String> lines = new HashSet<>();
        List<String> causes = refusals.stream()
                .filter(refusal -> lines.add(refusal.split("(?<=:\\d{1,9}): ", 2)[0]))
                .toList();
        if (causes.size() == 1) {
            throw new BadInputException(causes.get(0));
        }
        if (!causes.isEmpty()) {
            throw new BadInputException(
                    type.file.name() + ": " + type.name() + " cannot be rewritten safely, for " + causes.size()
                            + " reasons:",
                    causes);
        }
    }

    /** The statements that are rightly placed. */
    private List<Node> ranges(Node type, Recursion recursion, Lifetime lifetime) {
        List<Node> whole = recursion.marked.iterator().next().parameters().stream()
                .filter(parameter -> !recursion.constantParameters.contains(parameter)
                        && Signatures.ofParameter(parameter, true).isWhole())
                .toList();
        List<Node> statements = new ArrayList<>();
        for (Node first : program.nodes.stream()
                .filter(node -> node.isCall()
                        && node.name().equals("of")
                        && node.declaringClassName().equals(OURS + "Ranges"))
                .toList()) {
            List<Node> chain = first.upwards()
                    .takeWhile(node -> node.declaringClassName().equals(OURS + "Ranges"))
                    .toList();
            Node statement = chain.get(chain.size() - 1).parent();
            long given = chain.stream().filter(Node::isCall).count();
            if (!statement.is(Tree.Kind.EXPRESSION_STATEMENT)
                    || !statement.parent().is(Tree.Kind.BLOCK)) {
                refusals.add(first.atLine("Ranges must be a statement of its own, in a block"));
            } else if (!statement.member().parent().equals(type)) {
                refusals.add(first.atLine("Ranges must stand in " + type.name()
                        + ", the class of the marked method; move it and the call after it into a new method of "
                        + type.name() + ", and call that from here"));
            } else if (lifetime != Lifetime.OBJECT
                    && recursion.marked.size() == 1
                    && !whole.isEmpty()
                    && given != whole.size()) {
                refusals.add(first.atLine("Ranges has " + given + " range(s), but needs one for each of "
                        + whole.stream().map(Node::name).toList()));
            } else {
                statements.add(statement);
            }
        }
        return statements;
    }

    private MarkedClass.Surroundings surroundings(Node type) {
        Node unit = type.upwards().reduce((inner, outer) -> outer).orElseThrow();
        Map<String, String> meanings = new HashMap<>();
        Set<String> methodNames = new HashSet<>();
        Stream.of(
                        program.elements.getPackageOf(type.element().orElseThrow()).getEnclosedElements().stream()
                                .map(Element.class::cast),
                        type.upwards()
                                .filter(node -> node.tree instanceof ClassTree)
                                .flatMap(node ->
                                        program
                                                .elements
                                                .getAllMembers((TypeElement)
                                                        node.element().orElseThrow())
                                                .stream()
                                                .map(Element.class::cast)),
                        unit.all()
                                .filter(node -> node.isName()
                                        || node.is(Tree.Kind.VARIABLE, Tree.Kind.METHOD, Tree.Kind.TYPE_PARAMETER)
                                        || node.tree instanceof ClassTree)
                                .flatMap(node -> node.element().stream()))
                .flatMap(some -> some)
                .forEach(element -> {
                    String name = element.getSimpleName().toString();
                    if (element instanceof ExecutableElement) {
                        methodNames.add(name);
                    } else {
                        meanings.merge(
                                name,
                                element instanceof TypeElement ? element.toString() : "",
                                (one, other) -> one.equals(other) ? one : "");
                    }
                });
        Map<String, Span> imports = new LinkedHashMap<>();
        List<Span> ours = new ArrayList<>(annotations.stream().map(Node::span).toList());
        for (Node line :
                unit.children.stream().filter(node -> node.is(Tree.Kind.IMPORT)).toList()) {
            String name = line.children.get(0).tree.toString();
            imports.put((((ImportTree) line.tree).isStatic() ? "static " : "") + name, line.span());
            if (name.startsWith(OURS)
                    && !((name.equals(OURS + "Recurrence") || name.equals(OURS + "*"))
                            && meanings.containsKey("Recurrence"))) {
                ours.add(line.span());
            }
        }
        return new MarkedClass.Surroundings(
                meanings,
                methodNames,
                imports,
                unit.children.stream()
                        .filter(node -> node.is(Tree.Kind.PACKAGE))
                        .mapToInt(node -> node.end)
                        .sum(),
                ours);
    }
}
