package solitairebench.layouts.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.syntax.Expr;
import solitairebench.layouts.syntax.Stmt;

/**
 * Shares a table among threads. The outermost loop is cut into bands and another into strips, and the parts that do not
 * depend on each other form a wave. Each part is a table of its own that shares the cells, so it knows what it may read.
 */
final class Waves {
    /** With fewer positions than this, waking another thread costs more than it saves. */
    private static final Expr FEWEST_TO_SHARE = Expr.literal("50_000");

    /** A mask is cut into blocks by so many of its highest bits. */
    private static final int HIGH_BITS = 8;

    private final TableClass table;
    private final Identifiers names;
    private final Expr band;
    private final Expr bands;
    private final Expr strip;
    private final Expr strips;
    private final boolean ofMasks;

    Waves(TableClass table) {
        this.table = table;
        this.names = table.names;
        this.ofMasks = table.split() == Order.Split.MASKS;
        this.band = names.variable(ofMasks ? "block" : "band");
        this.bands = names.variable(ofMasks ? "bits" : "bands");
        this.strip = names.variable("strip");
        this.strips = names.variable("strips");
    }

    /** Returns the statements that fill the whole table, given the call that fills one part. */
    List<Stmt> loops(UnaryOperator<Expr> fillPart) {
        Expr wave = names.variable("wave");
        Expr tasks = names.variable("tasks");
        Expr part = names.variable("part");
        Expr zero = Expr.literal(0);
        Expr one = Expr.literal(1);
        Expr isSmall = table.size().op("<", FEWEST_TO_SHARE);
        Expr forkJoinTask = names.type("java.util.concurrent.ForkJoinTask");
        Function<List<Expr>, List<Stmt>> addPart = place -> List.of(
                Stmt.declare(
                        table.type,
                        part.text(),
                        Expr.create(
                                table.type,
                                Stream.concat(Stream.of(names.memo), place.stream())
                                        .toList())),
                Stmt.of(tasks.call("add", forkJoinTask.call("adapt", Expr.lambda(fillPart.apply(part))))));
        String outer = table.outer().axis().name();
        List<Stmt> statements = new ArrayList<>();
        Expr waves;
        Stmt parts;
        if (ofMasks) {
            statements.add(new Stmt.Comment("Calls change the bits of " + outer
                    + " one way, so blocks with as many high bits are independent."));
            statements.add(Stmt.declare("int", bands.text(), isSmall.choose(zero, Expr.literal(HIGH_BITS))));
            waves = bands.plus(1);
            Expr inWave = names.type("java.lang.Integer")
                    .call("bitCount", band)
                    .op("==", table.outer().descending() ? bands.minus(wave) : wave);
            parts = Stmt.For.from(
                    "int",
                    band.text(),
                    zero,
                    band.op("<", one.op("<<", bands)),
                    band.step(false),
                    List.of(new Stmt.If(inWave, addPart.apply(List.of(band, bands)), List.of())));
        } else {
            boolean tiles = table.split() == Order.Split.TILES;
            statements.add(new Stmt.Comment(
                    tiles
                            ? "No call goes ahead in " + outer + " or "
                                    + splitLoop().axis().name() + ", so the tiles on a diagonal are independent."
                            : "Every call changes " + outer + ", so the positions that share it are independent."));
            Expr threads = names.type("java.util.concurrent.ForkJoinPool")
                    .call("getCommonPoolParallelism")
                    .plus(1);
            statements.add(Stmt.declare("int", strips.text(), isSmall.choose(one, threads)));
            statements.add(Stmt.declare(
                    "int",
                    bands.text(),
                    strips.op("==", 1)
                            .choose(
                                    one,
                                    tiles
                                            ? Expr.literal(4).op("*", strips)
                                            : table.outer().axis().extent(table::field))));
            waves = tiles ? bands.op("+", strips).plus(-1) : bands;
            parts = Stmt.For.from(
                    "int",
                    strip.text(),
                    tiles ? names.math("max", zero, wave.minus(bands).plus(1)) : zero,
                    strip.op("<", tiles ? names.math("min", wave.plus(1), strips) : strips),
                    strip.step(false),
                    addPart.apply(List.of(tiles ? wave.minus(strip) : wave, bands, strip, strips)));
        }
        Expr filled = table.field(table.filledField);
        statements.add(Stmt.For.from(
                "int",
                wave.text(),
                zero,
                filled.not().and(wave.op("<", waves)),
                wave.step(false),
                List.of(
                        Stmt.declare(
                                names.imports.name("java.util.List") + "<" + forkJoinTask + "<?>>",
                                tasks.text(),
                                Expr.create(names.imports.name("java.util.ArrayList") + "<>", List.of())),
                        parts,
                        Stmt.of(forkJoinTask.call("invokeAll", tasks)))));
        statements.add(Stmt.of(filled.assign(Expr.TRUE)));
        return statements;
    }

    private TableClass.AxisLoop splitLoop() {
        return table.loops.get(table.order.splitLoop());
    }

    /** Returns the members that the table's class needs for a part. */
    List<List<Stmt>> members() {
        Expr whole = names.variable("whole");
        List<Stmt> body = new ArrayList<>();
        Stream.concat(table.grid.fieldNames().stream(), Stream.of(table.cells.text()))
                .forEach(name -> body.add(set(name, whole.field(name))));
        TableClass.AxisLoop outer = table.outer();
        List<Expr> place = ofMasks ? List.of(band, bands) : List.of(band, bands, strip, strips);
        body.addAll(
                ofMasks
                        ? block(outer)
                        : List.of(
                                set(outer.axis().name(), edge(outer, band, bands)),
                                set(table.endField, edge(outer, band.plus(1), bands))));
        if (!ofMasks) {
            boolean down = splitLoop().descending();
            body.add(set(down ? table.toField : table.fromField, edge(splitLoop(), strip, strips)));
            body.add(set(
                    down ? table.fromField : table.toField,
                    edge(splitLoop(), strip.plus(1), strips).plus(down ? 1 : -1)));
        }
        List<String> parameters = Stream.concat(
                        Stream.of(table.type + " " + whole), place.stream().map(number -> "int " + number))
                .toList();
        List<Stmt> constructor = List.of(
                new Stmt.Javadoc("A part of a table, for one thread. It shares the cells of the whole."),
                Identifiers.method(table.type, parameters, body));
        Expr share = Expr.variable("length")
                .castTo("long")
                .op("*", Expr.variable("part"))
                .op("/", Expr.variable("parts"))
                .castTo("int");
        return List.of(
                constructor,
                ofMasks
                        ? List.of()
                        : List.of(Identifiers.method(
                                "private static int share",
                                List.of("int length", "int part", "int parts"),
                                List.of(new Stmt.Return(share)))));
    }

    /** Returns the first value that a loop has in one of several parts. */
    private static Expr edge(TableClass.AxisLoop loop, Expr part, Expr parts) {
        Expr share = Expr.invoke("share", List.of(loop.axis().extent(Axis.INSIDE), part, parts));
        return loop.descending()
                ? loop.axis().last(Axis.INSIDE).minus(share)
                : loop.axis().first(Axis.INSIDE).plus(share);
    }

    private List<Stmt> block(TableClass.AxisLoop loop) {
        Expr length = names.variable("length");
        Expr highest = names.type("java.lang.Integer")
                .call("highestOneBit", loop.axis().last(Axis.INSIDE));
        Function<Expr, Expr> start = block -> names.math("min", loop.axis().extent(Axis.INSIDE), block.op("*", length))
                .castTo("int")
                .plus(loop.descending() ? -1 : 0);
        return List.of(
                Stmt.declare(
                        "long",
                        length.text(),
                        names.math(
                                "max",
                                Expr.literal(1),
                                Expr.literal("2L").op("*", highest).op(">>", bands))),
                set(loop.axis().name(), start.apply(loop.descending() ? band.plus(1) : band)),
                set(table.endField, start.apply(loop.descending() ? band : band.plus(1))));
    }

    private static Stmt set(String field, Expr value) {
        return Stmt.of(Expr.variable(field).assign(value));
    }
}
