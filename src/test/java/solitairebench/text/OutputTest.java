package solitairebench.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OutputTest {
    /** What JDK 22 gives a program whose output is piped. */
    public record NewConsole(boolean isTerminal) {}

    @Test
    void consoleOfAPipeIsNoTerminal() {
        assertThat(Output.isTerminal(new NewConsole(false))).isFalse();
        assertThat(Output.isTerminal(new NewConsole(true))).isTrue();
        assertThat(Output.isTerminal(new Object())).as("before JDK 22").isTrue();
    }
}
