package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.bench.schedule.Clock;

class HangWatchTest {
    private Duration elapsed = Duration.ZERO;
    private Duration suspended = Duration.ZERO;
    private Duration cpu = Duration.ofSeconds(500);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "spins past the limit, 61, 0, 61, 1, true",
        "is blocked past it, 61, 0, 1, 1, true",
        "gets a third of a core, 150, 0, 50, 1, false",
        "works on four threads, 59, 0, 236, 4, false",
        "was stopped with the run, 600, 595, 0, 1, false"
    })
    void judgesAForkThat(String what, int wall, int stopped, int used, int threads, boolean hung) {
        var clock = new Clock() {
            @Override
            public Duration elapsed() {
                return elapsed;
            }

            @Override
            public Duration suspended() {
                return suspended;
            }
        };
        var watch = new HangWatch(clock, Duration.ofSeconds(60), threads, () -> cpu);
        assertThat(watch.hasHung()).isFalse();
        elapsed = Duration.ofSeconds(wall);
        suspended = Duration.ofSeconds(stopped);
        cpu = cpu.plusSeconds(used);
        assertThat(watch.hasHung()).as(what).isEqualTo(hung);
    }
}
