package solitairebench.layouts.reading;

import com.sun.source.tree.Tree;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** What the search changes, and whether other code changes what the search reads. */
final class Effects {
    private final Program program;
    private final Set<Node> marked;
    private final Set<Node> recursion;
    private final Set<Node> search;
    private final Origins origins;
    private final List<Write> writes;

    /** The {@code recursion} is the marked methods and the helpers between them. */
    Effects(Program program, Set<Node> marked, Set<Node> recursion) {
        this.program = program;
        this.marked = marked;
        this.recursion = recursion;
        this.search = program.reach(marked, method -> false);
        this.origins = new Origins(program, search, marked);
        this.writes = Write.allIn(search, program, origins);
    }

    /** Why no memo would be right. */
    Stream<String> refusals() {
        return writes.stream().flatMap(write -> refusal(write).map(write.at()::said).stream());
    }

    private Optional<String> refusal(Write write) {
        Node target = write.target();
        if (target == null) {
            return Optional.empty();
        }
        if (write.mayBe(Origins.Kind.STORED)) {
            return Optional.of(
                    "a caller " + write.words() + ", a stored result that others will be given too; change a copy");
        }
        if (write.mayBe(Origins.Kind.GIVEN) && !isScratch(write, target)) {
            return Optional.of("the search keeps state: it " + write.words()
                    + ", which a memo would skip; pass that as a parameter, or return it");
        }
        return hasLeft(write, origins, use -> program.callees(use.parent()).anyMatch(recursion::contains))
                ? Optional.of("the search " + write.words() + " after it has been a key; pass a copy")
                : new Aliases(program, origins, search)
                        .of(write)
                        .map(alias -> "the search " + write.words()
                                + ", which may be a field, an argument or a stored result that line " + alias.line()
                                + " passes on; make the object that it changes in a local variable");
    }

    /** An array in a field that only the search uses, and only after its last call. The study sees whether it is left clean. */
    private boolean isScratch(Write write, Node target) {
        List<Node> moments = moments(write, search);
        return !write.isOfAField()
                && Origins.isField(target)
                && program.erased(target).endsWith("[]")
                && program.uses(target).stream()
                        .allMatch(use -> search.contains(use)
                                || use.parent().assigned().filter(use::equals).isPresent())
                && search.stream()
                        .filter(call -> program.callees(call).anyMatch(recursion::contains))
                        .noneMatch(call -> moments.stream()
                                .anyMatch(moment -> moment.member().equals(call.member())
                                        && moment.mayPrecede(call, call.member())));
    }

    /** The write itself and the calls that lead to it, among some nodes. */
    private List<Node> moments(Write write, Collection<Node> among) {
        return among.stream()
                .filter(node -> node.equals(write.at())
                        || program.mayRun(node)
                                .filter(callee -> !recursion.contains(callee))
                                .anyMatch(callee -> program.reach(List.of(callee), recursion::contains)
                                        .contains(write.at())))
                .toList();
    }

    /** Whether an object that the code made may have gone {@code elsewhere} before it is changed. */
    private boolean hasLeft(Write write, Origins known, Predicate<Node> elsewhere) {
        return write.origins().stream()
                .filter(origin -> origin.kind() == Origins.Kind.MADE)
                .anyMatch(origin -> {
                    List<Node> method = origin.node().member().all().toList();
                    List<Node> moments = moments(write, method);
                    return method.stream()
                            .filter(use -> use.is(Tree.Kind.IDENTIFIER)
                                    && elsewhere.test(use)
                                    && known.of(use).contains(origin))
                            .anyMatch(use -> moments.stream()
                                    .anyMatch(moment -> use.parent().mayPrecede(moment, origin.node())));
                });
    }

    /**
     * What some statements may change, of all that the search reads, between two of these calls. Their place in the text says
     * nothing of that if they may run at {@code anyTime}.
     */
    Optional<Write> disturbance(List<Node> statements, List<Node> calls, boolean anyTime) {
        Set<Node> code = program.reach(statements, recursion::contains);
        Set<Node> withEarlier = new HashSet<>(code);
        statements.get(0).member().body().all().forEach(withEarlier::add);
        var known = new Origins(program, withEarlier, marked);
        List<Node> here = statements.stream().flatMap(Node::all).toList();
        List<Node> read = Stream.concat(
                        search.stream(),
                        calls.stream()
                                .flatMap(call -> call.arguments().stream())
                                .flatMap(Node::all))
                .toList();
        Node start = statements.get(0).parent();
        return Write.allIn(code, program, known).stream()
                .filter(write -> !isOfAnotherNewObject(write, start) && touches(write, read, known))
                .filter(write -> anyTime
                        || moments(write, here).stream()
                                .anyMatch(moment -> calls.stream().anyMatch(call -> call.mayPrecede(moment, start))
                                        && (calls.stream().anyMatch(call -> moment.mayPrecede(call, start))
                                                || (write.mayBe(Origins.Kind.STORED) && calls.size() > 1))))
                .findFirst();
    }

    private static boolean isOfAnotherNewObject(Write write, Node block) {
        Node member = write.at().member();
        return write.isOfAField()
                && write.isOfWhatItMade()
                && member.name().equals("<init>")
                && !member.equals(block.member());
    }

    private boolean touches(Write write, List<Node> read, Origins known) {
        Node target = write.target();
        if (target == null) {
            return search.stream()
                    .noneMatch(node -> node.isCall() && node.refersTo(write.at().method()));
        }
        boolean readsAnything = writes.stream().anyMatch(one -> one.target() == null);
        if (write.isOfAField()) {
            return readsAnything
                    || read.stream().anyMatch(node -> node.element().equals(target.element()));
        }
        if (write.isOfWhatItMade()) {
            return hasLeft(
                    write,
                    known,
                    use -> !use.parent()
                                    .is(
                                            Tree.Kind.ARRAY_ACCESS,
                                            Tree.Kind.MEMBER_SELECT,
                                            Tree.Kind.RETURN,
                                            Tree.Kind.ENHANCED_FOR_LOOP)
                            && !(use.parent().isCall()
                                    && use.parent().has(Modifier.STATIC)
                                    && Library.isOfTheJdk(use.parent())
                                    && !use.parent().name().matches("asList|of|.*[a-z](List|Map|Set)")));
        }
        return !program.erased(target).equals("java.io.PrintStream")
                && (readsAnything || read.stream().anyMatch(node -> family(node).equals(family(target))));
    }

    /** Objects of different families cannot be views of each other. */
    private String family(Node node) {
        String type = program.erased(node);
        return type.matches("java\\.(util\\.(?!stream|function).*|lang\\.(Iterable|CharSequence|StringB.*))")
                ? "collection"
                : type.endsWith("[]") && !type.matches("[a-z]+\\[]") ? "objects" : type;
    }

    /** Why loops must not solve positions that are never reached. */
    Optional<String> againstTables() {
        return first(writes.stream().filter(write -> write.target() != null && write.mayBe(Origins.Kind.GIVEN)))
                .or(() -> first(
                        node -> node.is(Tree.Kind.TRY), "has a try statement, which would catch what the loops throw"))
                .or(
                        () -> first(
                                node -> node.is(Tree.Kind.ASSERT)
                                        || (node.is(Tree.Kind.THROW)
                                                && program.erased(node.children.get(0))
                                                        .endsWith("Error")),
                                "may throw an Error, which the loops do not catch, on a position that is never reached; throw an exception instead"));
    }

    Optional<String> againstThreads() {
        Node type = marked.iterator().next().parent();
        return first(writes.stream().filter(write -> !write.isOfWhatItMade()))
                .or(() -> first(
                        node -> node.is(Tree.Kind.SYNCHRONIZED)
                                || ((node.isCall() || node.is(Tree.Kind.METHOD)) && node.has(Modifier.SYNCHRONIZED)),
                        "takes a lock, which its caller may hold"))
                .or(() -> type.initialisers(true)
                        .filter(member -> program.reach(List.of(member), method -> false).stream()
                                .anyMatch(marked::contains))
                        .map(member -> "line " + member.line()
                                + " searches while the class is initialised, for which other threads would wait")
                        .findFirst());
    }

    private static Optional<String> first(Stream<Write> writes) {
        return writes.findFirst()
                .map(write -> "line " + write.at().line() + " " + write.words()
                        + (write.target() == null ? "" : ", which the search did not make"));
    }

    private Optional<String> first(Predicate<Node> hazard, String words) {
        return search.stream().filter(hazard).findFirst().map(node -> "line " + node.line() + " " + words);
    }
}
