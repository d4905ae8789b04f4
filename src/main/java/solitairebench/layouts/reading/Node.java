package solitairebench.layouts.reading;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Span;
import solitairebench.text.SourceFile;

/** A node of javac's tree that knows its parent, its children, its place and what it refers to. */
final class Node {
    final Tree tree;
    final List<Node> children = new ArrayList<>();
    final int start;
    final int end;
    final SourceFile file;
    private final Trees trees;
    private final TreePath path;
    private final @Nullable Node parent;

    Node(Trees trees, SourceFile file, TreePath path, @Nullable Node parent) {
        this.trees = trees;
        this.file = file;
        this.path = path;
        this.parent = parent;
        this.tree = path.getLeaf();
        this.start = (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), tree);
        this.end = (int) trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), tree);
        tree.accept(
                new TreeScanner<@Nullable Void, @Nullable Void>() {
                    @Override
                    public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
                        if (child != null) {
                            children.add(new Node(trees, file, new TreePath(path, child), Node.this));
                        }
                        return null;
                    }
                },
                null);
    }

    boolean is(Tree.Kind... kinds) {
        return Arrays.asList(kinds).contains(tree.getKind());
    }

    boolean isCall() {
        return is(Tree.Kind.METHOD_INVOCATION, Tree.Kind.MEMBER_REFERENCE, Tree.Kind.NEW_CLASS);
    }

    boolean isName() {
        return is(Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT);
    }

    boolean isThis() {
        return isName() && (name().equals("this") || name().equals("super"));
    }

    /** Whether it is a member of {@code Outer.this}. */
    boolean isOnOuterThis() {
        return is(Tree.Kind.MEMBER_SELECT)
                && children.get(0).is(Tree.Kind.MEMBER_SELECT)
                && children.get(0).isThis();
    }

    boolean isField() {
        return isName()
                && !isThis()
                && element().filter(element -> element.getKind().isField()).isPresent();
    }

    /** Whether it is the target of an assignment. */
    boolean isAssigned() {
        return parent().assigned().filter(this::equals).isPresent();
    }

    /** Returns what a variable is given where it is declared. */
    Optional<Node> initialValue() {
        return tree instanceof VariableTree variable
                ? Optional.ofNullable(variable.getInitializer()).map(this::child)
                : Optional.empty();
    }

    /** Returns the variable or the call that an expression such as {@code a.b[i]} starts from. */
    Node root() {
        Node bare = bare();
        boolean isOfTheJdk = bare.is(Tree.Kind.METHOD_INVOCATION) && AllowedCalls.isOfTheJdk(bare);
        if (bare.is(Tree.Kind.ARRAY_ACCESS)) {
            return bare.children.get(0).root();
        }
        return (bare.isField() || isOfTheJdk) && !bare.has(Modifier.STATIC)
                ? bare.receiver().map(Node::root).orElse(bare)
                : bare;
    }

    /** Whether what it holds may run several times. */
    boolean repeats() {
        return is(
                Tree.Kind.FOR_LOOP,
                Tree.Kind.ENHANCED_FOR_LOOP,
                Tree.Kind.WHILE_LOOP,
                Tree.Kind.DO_WHILE_LOOP,
                Tree.Kind.LAMBDA_EXPRESSION,
                Tree.Kind.MEMBER_REFERENCE);
    }

    Node parent() {
        return requireNonNull(parent);
    }

    @SuppressWarnings("ReferenceEquality")
    Node child(Tree wanted) {
        return children.stream()
                .filter(child -> child.tree == wanted)
                .findFirst()
                .orElseThrow();
    }

    List<Node> children(List<? extends Tree> wanted) {
        return wanted.stream().map(this::child).toList();
    }

    /** This and all below it, in the order of the text. */
    Stream<Node> all() {
        return Stream.of(this).mapMulti(Node::walk);
    }

    private void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        children.forEach(child -> child.walk(visitor));
    }

    /** This and all above it. */
    Stream<Node> upwards() {
        return Stream.iterate(this, Objects::nonNull, node -> node.parent);
    }

    /** This and all above it that lie inside {@code outer}. */
    Stream<Node> upTo(Node outer) {
        return upwards().takeWhile(node -> !node.equals(outer));
    }

    boolean holds(Node other) {
        return other.upwards().anyMatch(this::equals);
    }

    /** The method, field or initialiser that it is a part of. */
    Node member() {
        return upwards()
                .filter(node -> node.parent == null || node.parent.tree instanceof ClassTree)
                .findFirst()
                .orElseThrow();
    }

    /** Whether it may have run when {@code other} does, in one call of their method. A loop around {@code fresh} does not count. */
    boolean mayPrecede(Node other, Node fresh) {
        return end < other.end
                || upwards()
                        .anyMatch(loop -> loop.repeats()
                                && loop.holds(other)
                                && (!loop.holds(fresh) || fresh.parent().equals(loop)));
    }

    /** Returns the expression within any parentheses. */
    Node bare() {
        return is(Tree.Kind.PARENTHESIZED) ? children.get(0).bare() : this;
    }

    /** What a name or a call refers to, or what a declaration declares. */
    Optional<Element> element() {
        return Optional.ofNullable(trees.getElement(path));
    }

    boolean refersTo(Element element) {
        return element().filter(element::equals).isPresent();
    }

    ExecutableElement method() {
        return (ExecutableElement) element().orElseThrow();
    }

    String name() {
        return element().map(element -> element.getSimpleName().toString()).orElse("");
    }

    String declaringClassName() {
        return element().map(Element::getEnclosingElement).map(Object::toString).orElse("");
    }

    boolean has(Modifier modifier) {
        return element().stream().anyMatch(element -> element.getModifiers().contains(modifier));
    }

    Optional<TypeMirror> type() {
        return Optional.ofNullable(trees.getTypeMirror(path));
    }

    List<Node> arguments() {
        return children(
                tree instanceof MethodInvocationTree call
                        ? call.getArguments()
                        : tree instanceof NewClassTree made ? made.getArguments() : List.of());
    }

    List<Node> parameters() {
        return children(((MethodTree) tree).getParameters());
    }

    /** The fields and blocks of a class that run when it is loaded, or else when an object is made. */
    Stream<Node> initialisers(boolean isStatic) {
        return children.stream()
                .filter(member -> member.tree instanceof BlockTree block
                        ? block.isStatic() == isStatic
                        : member.is(Tree.Kind.VARIABLE) && member.has(Modifier.STATIC) == isStatic);
    }

    Node body() {
        return child(((MethodTree) tree).getBody());
    }

    /** What stands before the dot of a call or a field; empty for {@code this}. */
    Optional<Node> receiver() {
        if (is(Tree.Kind.METHOD_INVOCATION)) {
            return child(((MethodInvocationTree) tree).getMethodSelect()).receiver();
        }
        return is(Tree.Kind.MEMBER_SELECT, Tree.Kind.MEMBER_REFERENCE)
                ? Optional.of(children.get(0).bare())
                        .filter(before -> !before.name().equals("this"))
                : Optional.empty();
    }

    /** What it assigns to, if it is an assignment or a step such as {@code i++}. */
    Optional<Node> assigned() {
        boolean assigns = (tree instanceof AssignmentTree && !parent().is(Tree.Kind.ANNOTATION))
                || tree instanceof CompoundAssignmentTree
                || is(
                        Tree.Kind.PREFIX_INCREMENT,
                        Tree.Kind.PREFIX_DECREMENT,
                        Tree.Kind.POSTFIX_INCREMENT,
                        Tree.Kind.POSTFIX_DECREMENT);
        return assigns ? Optional.of(children.get(0).bare()) : Optional.empty();
    }

    Span span() {
        return new Span(start, end);
    }

    long line() {
        return path.getCompilationUnit().getLineMap().getLineNumber(start);
    }

    /** Returns the node's text on one line: as the user wrote it or, if that takes several, as javac does. */
    String text() {
        String written = end < 0 ? "\n" : file.text().substring(start, end);
        return written.lines().count() > 1 || end < 0 ? tree.toString().replaceAll("\\R\\s*", " ") : written;
    }

    /** Returns its text exactly as the user wrote it. */
    String source() {
        return file.text().substring(start, end);
    }

    String atLine(String cause) {
        return file.name() + ":" + line() + ": " + cause;
    }
}
