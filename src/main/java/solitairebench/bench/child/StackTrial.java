package solitairebench.bench.child;

import java.util.List;

/** Runs one operation of a cell in half of a given stack. Its JVM is new, as frames shrink once they are compiled. */
public record StackTrial(CellSpec cell, int operation, int mebibytes) implements Task<Long> {
    @Override
    public Long run() {
        try (Operations<?> deepest = cell.prepare(index -> index == operation).get()) {
            deepest.run(0);
        }
        return (long) mebibytes << 20;
    }

    @Override
    public List<String> jvmFlags() {
        return List.of("-Xss" + (mebibytes << 9) + "k");
    }
}
