package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import solitairebench.layouts.description.Scope;
import solitairebench.layouts.description.Span;

/**
 * Decides which calls share a memo. Those after a {@code Ranges} statement must, or the class is refused. Elsewhere they
 * do where that is known to be safe, and otherwise each has a memo of its own.
 */
final class Sharing {
    final List<String> refusals = new ArrayList<>();
    final List<Scope> scopes = new ArrayList<>();

    /** The methods that take a memo. */
    final Set<Node> methods;

    /** The calls that pass one. */
    final Set<Node> calls;

    private final Recursion recursion;
    private final Effects effects;
    private final List<Node> ranges;

    /** The {@code ranges} are statements in blocks. */
    Sharing(Recursion recursion, Effects effects, List<Node> ranges) {
        this.recursion = recursion;
        this.effects = effects;
        this.ranges = ranges;
        this.methods = new LinkedHashSet<>(recursion.methods);
        this.calls = new HashSet<>(recursion.calls);
        ranges.forEach(this::openAt);
        Map<Node, List<Node>> unmarked = new LinkedHashMap<>();
        for (Node member : recursion.marked.iterator().next().parent().children) {
            List<Node> entries = entriesIn(member);
            if (!recursion.methods.contains(member)
                    && !hasRanges(member)
                    && !entries.isEmpty()
                    && entries.stream().allMatch(Recursion::isOnThis)) {
                blockFor(entries).ifPresent(block -> unmarked.put(block, entries));
            }
        }
        unmarked.values().forEach(this::pass);
        unmarked.forEach((block, entries) -> {
            if (!methods.contains(block.member())) {
                List<Node> statements = statements(block, entries);
                scopes.add(new Scope(
                        new Span(statements.get(0).start, statements.get(0).start), List.of(), endOf(statements)));
            }
        });
    }

    private boolean hasRanges(Node member) {
        return ranges.stream().anyMatch(member::holds);
    }

    /** A method that makes a memo of its own is given none. */
    private List<Node> entriesIn(Node code) {
        return recursion.callsIn(code).stream()
                .filter(call -> needsMemo(recursion.callee(call), new HashSet<>()))
                .toList();
    }

    private boolean needsMemo(Node method, Set<Node> seen) {
        return recursion.methods.contains(method)
                || (seen.add(method)
                        && !hasRanges(method)
                        && recursion.callsIn(method).stream()
                                .anyMatch(call -> needsMemo(recursion.callee(call), seen)));
    }

    private void openAt(Node statement) {
        Node block = statement.parent();
        List<Node> entries = entriesIn(block).stream()
                .filter(call -> ranges.stream()
                        .filter(one -> one.end <= call.start && one.parent().holds(call))
                        .reduce((earlier, later) -> later)
                        .equals(Optional.of(statement)))
                .toList();
        if (recursion.methods.contains(block.member()) || entries.isEmpty()) {
            refusals.add(statement.said(
                    "Ranges must stand outside the recursion, before the call that starts it and in the same block"));
            return;
        }
        obstacles(block, entries).forEach(refusals::add);
        pass(entries);
        List<String> bounds = statement
                .all()
                .filter(node -> node.isCall() && node.owner().startsWith(ClassReader.OURS))
                .sorted(Comparator.comparingInt(call -> call.end))
                .flatMap(call -> call.arguments().stream())
                .map(Node::text)
                .toList();
        Node last = statements(block, entries).stream()
                .reduce((earlier, later) -> later)
                .orElseThrow();
        scopes.add(new Scope(
                statement.span(),
                bounds,
                endOf(block.children.stream()
                        .filter(one -> one.start > statement.start && one.end <= last.end)
                        .toList())));
    }

    /** The outermost that is safe, as far out as the loops go. A single call needs none, unless its method is a private one of the recursion. */
    private Optional<Node> blockFor(List<Node> entries) {
        Node first = entries.get(0);
        List<Node> blocks = first.upTo(first.member().parent())
                .filter(node -> node.is(Tree.Kind.BLOCK) && entries.stream().allMatch(node::holds))
                .toList();
        Node callee = recursion.callee(first);
        return blocks.stream()
                .filter(block -> block.equals(blocks.get(0))
                        || blocks.get(blocks.indexOf(block) - 1).upTo(block).anyMatch(Node::repeats))
                .filter(block -> !handedOn(block, entries).isOnce()
                        || (callee.has(Modifier.PRIVATE) && recursion.methods.contains(callee)))
                .filter(block -> statements(block, entries)
                        .get(0)
                        .all()
                        .noneMatch(node -> node.is(Tree.Kind.METHOD_INVOCATION)
                                && node.name().equals("<init>")))
                .filter(block -> obstacles(block, entries).findAny().isEmpty())
                .reduce((inner, outer) -> outer);
    }

    /** Why these calls cannot share a memo that is made in this block. */
    private Stream<String> obstacles(Node block, List<Node> entries) {
        HandedOn values = handedOn(block, entries);
        List<Node> statements = statements(block, entries);
        boolean inLambda = entries.stream()
                .flatMap(call -> call.upTo(block))
                .anyMatch(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE));
        Stream<String> ofHelpers = helpers(entries).stream()
                .flatMap(helper -> Stream.of(
                                recursion.obstacles(helper),
                                disturbance(List.of(helper.body()), entriesIn(helper), true),
                                unsteady(
                                        new HandedOn(
                                                recursion.program, helper, List.of(), callsBehind(entriesIn(helper))),
                                        helper))
                        .flatMap(some -> some));
        return Stream.of(
                        entries.stream().flatMap(call -> recursion.straying(call, block).stream()),
                        disturbance(
                                block.children.stream()
                                        .filter(one ->
                                                one.start >= statements.get(0).start && one.end <= endOf(statements))
                                        .toList(),
                                entries,
                                inLambda),
                        values.hasOneReceiver()
                                ? unsteady(values, entries.get(0))
                                : Stream.of(
                                        entries.get(0)
                                                .said(
                                                        "the calls that share a memo are on different objects; give each a Ranges statement")),
                        ofHelpers)
                .flatMap(some -> some);
    }

    private Stream<String> disturbance(List<Node> statements, List<Node> entries, boolean anyTime) {
        return effects
                .disturbance(statements, entries, anyTime)
                .map(write -> write.at()
                        .said("between calls that share a memo, this line " + write.words() + "; move Ranges below it"))
                .stream();
    }

    private Stream<String> unsteady(HandedOn values, Node place) {
        return recursion.handedOn.stream()
                .filter(parameter -> !values.isSteady(parameter))
                .map(
                        parameter -> place.said(
                                parameter.name()
                                        + " is no part of the key, and may differ between calls that share a memo; give each a Ranges statement"));
    }

    private HandedOn handedOn(Node block, List<Node> entries) {
        return new HandedOn(recursion.program, block, entries, callsBehind(entries));
    }

    /** The methods outside the recursion that these calls lead through. */
    private Set<Node> helpers(List<Node> entries) {
        Set<Node> helpers = new LinkedHashSet<>();
        for (Deque<Node> open = new ArrayDeque<>(entries); !open.isEmpty(); ) {
            Node callee = recursion.callee(open.remove());
            if (!recursion.methods.contains(callee) && helpers.add(callee)) {
                open.addAll(entriesIn(callee));
            }
        }
        return helpers;
    }

    private List<Node> callsBehind(List<Node> entries) {
        return Stream.concat(
                        recursion.calls.stream(),
                        helpers(entries).stream().flatMap(helper -> entriesIn(helper).stream()))
                .toList();
    }

    private void pass(List<Node> entries) {
        methods.addAll(helpers(entries));
        calls.addAll(entries);
        calls.addAll(callsBehind(entries));
    }

    /** From the first that holds a call to the last. */
    private static List<Node> statements(Node block, List<Node> entries) {
        return block.children.stream()
                .filter(statement -> statement.end > entries.get(0).start
                        && statement.start <= entries.get(entries.size() - 1).start)
                .toList();
    }

    /** What they declare must stay in sight until their block ends. */
    private static int endOf(List<Node> statements) {
        List<Node> all = statements.stream().allMatch(one -> one.is(Tree.Kind.EXPRESSION_STATEMENT) || one.repeats())
                ? statements
                : statements.get(0).parent().children;
        return all.get(all.size() - 1).end;
    }
}
