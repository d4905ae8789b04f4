package solitairebench.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.bench.schedule.Clock;

class HangWatchTest {
    private Duration elapsed = Duration.ZERO;
    private Duration suspended = Duration.ZERO;
    private Duration cpu = Duration.ofSeconds(500);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "spins past the limit, 61, 0, 61, true",
        "is blocked past it, 61, 0, 1, true",
        "gets a third of a core, 150, 0, 50, false",
        "works on four threads, 59, 0, 236, false",
        "spins on four threads past the limit, 61, 0, 244, true",
        "was stopped with the run, 600, 595, 0, false",
        "may be busy on a system that does not tell, 150, 0, , false",
        "has had long enough there, 190, 0, , true"
    })
    void judgesAForkThat(String what, int wall, int stopped, Integer used, boolean hung) {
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
        var watch = new HangWatch(
                clock, Duration.ofSeconds(60), () -> Optional.ofNullable(used).map(known -> cpu));
        assertThat(watch.hasHung()).isFalse();
        elapsed = Duration.ofSeconds(wall);
        suspended = Duration.ofSeconds(stopped);
        cpu = cpu.plusSeconds(Objects.requireNonNullElse(used, 0));
        assertThat(watch.hasHung()).as(what).isEqualTo(hung);
    }
}
