package solitairebench.bench.child;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;

/** Samples a warm solver's stacks with JFR. The reply is whether this JVM can. */
public record RecordProfile(CellSpec cell, Duration time, String file) implements Task<Boolean> {
    private static final WarmUp WARM_UP = new WarmUp(Duration.ZERO, Duration.ofMillis(400), Duration.ofSeconds(2));

    @Override
    public Boolean run() throws IOException {
        if (!jdk.jfr.FlightRecorder.isAvailable()) {
            return false;
        }
        try (Operations<?> operations = cell.prepare(index -> true).get();
                var recording = new Recording()) {
            // Only this event is recorded, so the recording holds nothing of the machine or the environment.
            recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
            WARM_UP.settle(operations);
            recording.start();
            long deadline = System.nanoTime() + time.toNanos();
            for (long stride = 1; System.nanoTime() < deadline; stride += 1 + stride / 64) {
                for (long i = 0; i <= stride / 64; i++) {
                    WarmUp.sink = operations.runNext();
                }
            }
            recording.stop();
            recording.dump(Path.of(file));
        }
        return true;
    }

    /** Without these, a sample is charged to the nearest safepoint instead of its own line. */
    @Override
    public List<String> jvmFlags() {
        return List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");
    }
}
