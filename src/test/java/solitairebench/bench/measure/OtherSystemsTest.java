package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.Fixtures;
import solitairebench.bench.child.HeapTrial;
import solitairebench.bench.child.StopException;
import solitairebench.bench.schedule.Clock;

/** What the harness assumes of systems other than the one that it is tested on. */
class OtherSystemsTest {
    @TempDir
    Path folder;

    private Duration now = Duration.ZERO;

    private final Clock clock = new Clock() {
        @Override
        public Duration elapsed() {
            return now;
        }

        @Override
        public Duration suspended() {
            return Duration.ZERO;
        }
    };

    @Test
    void loadOnWindowsIsNotTheStaleFigureThatHoldsTheRunsOwnForks() {
        var load = new OtherLoad(clock, "Windows 11", () -> now.toMillis() < 500 ? 1 : 0, time -> now = now.plus(time));
        assertThat(load.sample()).isZero();
        assertThat(load.sample()).as("so soon again").isNaN();
    }

    @Test
    void quotaIsReadFromWhicheverFileTheSystemHas() {
        Path stat = Fixtures.write(folder, "cpu.stat", "usage_usec 912\nnr_periods 40\nnr_throttled 30\n");
        assertThat(CpuQuota.in(List.of(folder.resolve("absent"), stat))).isEqualTo(new CpuQuota(40, 30));
        assertThat(CpuQuota.in(List.of(folder.resolve("absent")))).isEqualTo(new CpuQuota(0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "java.lang.OutOfMemoryError: Java heap space, true",
        "The collector takes most of the time, true",
        "answered 3.0 instead of 2.0, false",
        "threw java.lang.IllegalStateException, false"
    })
    void heapTrialBlamesTheHeapOnlyForWantOfIt(String reason, boolean lacked) {
        assertThat(HeapTrial.lackedHeap(StopException.failed(reason))).isEqualTo(lacked);
    }
}
