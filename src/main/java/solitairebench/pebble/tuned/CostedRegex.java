package solitairebench.pebble.tuned;

import java.util.List;

/** A regular expression over cavities, with costs. */
final class CostedRegex {
    private enum Operator {
        ROW,
        LOOP,
        SEQUENCE,
        CHOICE
    }

    private final Operator kind;
    private final String cavities;
    private final int cost;
    private final List<CostedRegex> parts;

    private CostedRegex(Operator kind, String cavities, int cost, CostedRegex... parts) {
        this.kind = kind;
        this.cavities = cavities;
        this.cost = cost;
        this.parts = List.of(parts);
    }

    static CostedRegex row(String cavities) {
        return new CostedRegex(Operator.ROW, cavities, 0);
    }

    static CostedRegex anyOf(CostedRegex... choices) {
        return new CostedRegex(Operator.CHOICE, "", 0, choices);
    }

    CostedRegex then(CostedRegex next) {
        return new CostedRegex(Operator.SEQUENCE, "", 0, this, next);
    }

    CostedRegex then(String row) {
        return then(row(row));
    }

    /** This, then the row any number of times, or not at all. */
    CostedRegex repeat(String row) {
        return repeat(row, 0);
    }

    CostedRegex repeat(String row, int costEach) {
        return then(new CostedRegex(Operator.LOOP, row, costEach));
    }

    CostedRegex costing(int pebbles) {
        return then(new CostedRegex(Operator.ROW, "", pebbles));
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
                for (CostedRegex choice : parts) {
                    graph.link(choice.addTo(graph, from), end, 0);
                }
                yield end;
            }
        };
    }
}
