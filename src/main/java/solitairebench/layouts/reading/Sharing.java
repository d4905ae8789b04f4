package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import solitairebench.layouts.description.Scope;
import solitairebench.recurrence.Lifetime;

/**
 * Finds the calls that share a memo: those after a {@code Ranges} statement, in its block. The class is refused unless
 * that is plainly safe or its owner has declared it. Any other call from outside the recursion has a memo of its own.
 */
final class Sharing {
    private static final String WAYS_OUT =
            ". Move Ranges below this line, or declare @Memo(lives = Lifetime.BLOCK) if nothing that the search reads changes";

    final List<String> refusals = new ArrayList<>();
    final List<Scope> scopes = new ArrayList<>();

    /** The methods that take a memo. */
    final Set<Node> methods;

    /** The calls that pass a memo. */
    final Set<Node> calls;

    private final Recursion recursion;
    private final Lifetime lifetime;
    private final List<Node> ranges;

    /** The {@code ranges} are statements in blocks. */
    Sharing(Recursion recursion, Lifetime lifetime, List<Node> ranges) {
        this.recursion = recursion;
        this.lifetime = lifetime;
        this.ranges = ranges;
        this.methods = new LinkedHashSet<>(lifetime == Lifetime.OBJECT ? recursion.marked : recursion.methods);
        this.calls = new HashSet<>(lifetime == Lifetime.OBJECT ? List.of() : recursion.calls);
        if (lifetime == Lifetime.OBJECT) {
            ranges.forEach(statement -> scopes.add(Signatures.ofScope(statement, recursion)));
            return;
        }
        ranges.forEach(this::openAt);
        // A helper that is also called from elsewhere shares a memo there too, where no promise about a block holds.
        methods.stream()
                .filter(helper ->
                        !recursion.methods.contains(helper) && (lifetime != Lifetime.BLOCK || isEntry(helper)))
                .forEach(helper -> requireHarmless(helper.all()));
    }

    /** Whether some caller of a method has no memo to give it. */
    boolean isEntry(Node method) {
        return lifetime != Lifetime.OBJECT
                && (!method.has(Modifier.PRIVATE) || !calls.containsAll(recursion.program.uses(method)));
    }

    /** Says where a search can start with no ranges in force, if it can. */
    Optional<String> withoutRanges() {
        return methods.stream()
                .filter(this::isEntry)
                .findFirst()
                .map(
                        method -> recursion.program.uses(method).stream()
                                .filter(call -> method.has(Modifier.PRIVATE) && !calls.contains(call))
                                .findFirst()
                                .map(call -> "line " + call.line() + " calls " + method.name()
                                        + " with no ranges in force; add Ranges before that call")
                                .orElse(
                                        method.name() + " in line "
                                                + method.body().line()
                                                + " is not private, so it can be called with no ranges in force; make it private, and let its callers use a method with Ranges"));
    }

    /** Whether a call from outside the recursion goes to one of its helpers. */
    boolean startsInHelper() {
        return recursion.methods.stream()
                .filter(method -> !recursion.marked.contains(method))
                .anyMatch(helper -> isEntry(helper) || !recursion.calls.containsAll(recursion.program.uses(helper)));
    }

    /** Returns the calls that need a memo. A method with a {@code Ranges} of its own is given none. */
    private List<Node> entriesIn(Node code) {
        return recursion.callsIn(code).stream()
                .filter(call -> needsMemo(recursion.callee(call), new HashSet<>()))
                .toList();
    }

    private boolean needsMemo(Node method, Set<Node> seen) {
        return recursion.methods.contains(method)
                || (seen.add(method)
                        && ranges.stream().noneMatch(method::holds)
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
            refusals.add(statement.atLine(
                    "Ranges must stand outside the recursion, before the call that starts it and in the same block"));
            return;
        }
        entries.forEach(call -> recursion.escapingLambda(call, block).ifPresent(refusals::add));
        var values = new ConstantParameters(recursion.program, statement, entries, callsBehind(entries));
        if (values.hasOneReceiver()) {
            requireSteady(values, entries.get(entries.size() - 1));
        } else {
            refusals.add(entries.get(entries.size() - 1)
                    .atLine("the calls that share a memo are on different objects; give each a Ranges statement"));
        }
        if (lifetime != Lifetime.BLOCK && !values.isOnce()) {
            requireHarmless(between(statement, entries));
        }
        for (Node helper : helpers(entries)) {
            recursion.obstacles(helper).forEach(refusals::add);
            requireSteady(
                    new ConstantParameters(recursion.program, helper, List.of(), callsBehind(entriesIn(helper))),
                    helper);
            methods.add(helper);
        }
        calls.addAll(entries);
        calls.addAll(callsBehind(entries));
        scopes.add(Signatures.ofScope(statement, recursion));
    }

    /** Returns what may run after one call and before another. */
    private static Stream<Node> between(Node statement, List<Node> entries) {
        Node block = statement.parent();
        List<Node> extents = entries.stream().map(call -> extentOf(call, block)).toList();
        return block.children.stream()
                .filter(one -> one.start >= statement.end)
                .flatMap(Node::all)
                .filter(node -> extents.stream().anyMatch(extent -> mayFollow(node, extent, statement)))
                .filter(node -> extents.stream().anyMatch(extent -> mayComeBefore(node, extent, statement)));
    }

    /** An assignment happens after the call on its right, though both end at one place in the text. */
    private static boolean mayFollow(Node node, Node extent, Node ranges) {
        boolean isLoose = !extent.is(Tree.Kind.METHOD_INVOCATION);
        return extent.mayPrecede(node, ranges)
                || (isLoose ? extent.start <= node.end : node.holds(extent) && !node.equals(extent));
    }

    private static boolean mayComeBefore(Node node, Node extent, Node ranges) {
        return node.mayPrecede(extent, ranges) || (!extent.is(Tree.Kind.METHOD_INVOCATION) && extent.holds(node));
    }

    /** A call in a lambda may run at any time in its statement or, if a variable holds that lambda, in its block. */
    private static Node extentOf(Node call, Node block) {
        List<Node> above = call.upTo(block)
                .dropWhile(node -> !node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE))
                .toList();
        if (above.isEmpty()) {
            return call;
        }
        return above.stream().anyMatch(Lambdas::isLazyVariable) ? block : above.get(above.size() - 1);
    }

    private void requireHarmless(Stream<Node> code) {
        Effects.between(recursion, code).offences().stream()
                .limit(1)
                .forEach(offence -> refusals.add(offence.at()
                        .atLine("between calls that share a memo, this line " + offence.words() + WAYS_OUT)));
    }

    private void requireSteady(ConstantParameters values, Node place) {
        recursion.constantParameters.stream()
                .filter(parameter -> !values.isSteady(parameter))
                .forEach(
                        parameter -> refusals.add(
                                place.atLine(
                                        parameter.name()
                                                + " is no part of the key, and may differ between calls that share a memo; give each a Ranges statement")));
    }

    /** Returns the methods outside the recursion that these calls lead through. */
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
}
