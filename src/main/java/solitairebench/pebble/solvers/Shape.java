package solitairebench.pebble.solvers;

import java.util.List;

/** A regular expression over cavities, with costs. */
final class Shape {
    private enum Kind {
        ROW,
        LOOP,
        SEQUENCE,
        CHOICE
    }

    private final Kind kind;
    private final String cavities;
    private final int cost;
    private final List<Shape> parts;

    private Shape(Kind kind, String cavities, int cost, Shape... parts) {
        this.kind = kind;
        this.cavities = cavities;
        this.cost = cost;
        this.parts = List.of(parts);
    }

    static Shape row(String cavities) {
        return new Shape(Kind.ROW, cavities, 0);
    }

    static Shape anyOf(Shape... choices) {
        return new Shape(Kind.CHOICE, "", 0, choices);
    }

    Shape then(Shape next) {
        return new Shape(Kind.SEQUENCE, "", 0, this, next);
    }

    Shape then(String row) {
        return then(row(row));
    }

    /** This, then the row any number of times, or not at all. */
    Shape repeat(String row) {
        return repeat(row, 0);
    }

    Shape repeat(String row, int costEach) {
        return then(new Shape(Kind.LOOP, row, costEach));
    }

    Shape costing(int pebbles) {
        return then(new Shape(Kind.ROW, "", pebbles));
    }

    /** Adds paths that spell this shape, starting at {@code from}, and returns the node where they end. */
    int addTo(CoverGraph graph, int from) {
        return switch (kind) {
            case ROW -> graph.addStep(graph.addRow(from, cavities), cost);
            case LOOP -> {
                int loop = graph.addStep(from, 0);
                graph.link(graph.addRow(loop, cavities), loop, cost);
                yield loop;
            }
            case SEQUENCE -> parts.get(1).addTo(graph, parts.get(0).addTo(graph, from));
            case CHOICE -> {
                int end = graph.addNode();
                for (Shape choice : parts) {
                    graph.link(choice.addTo(graph, from), end, 0);
                }
                yield end;
            }
        };
    }
}
