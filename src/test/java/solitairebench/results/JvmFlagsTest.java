package solitairebench.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmFlagsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xmx4g",
                "-XX:+UseZGC",
                "-XX:MaxRAMPercentage=12.5",
                "-XX:CompileCommand=dontinline,a.B::m",
                "--enable-preview"
            })
    void heapCollectorAndCompilerFlagsKeepTheirValues(String flag) {
        assertThat(JvmFlags.shown(flag)).isEqualTo(flag);
    }

    @Property(seed = "1", tries = 200)
    void anyOtherValueGoes(@ForAll @StringLength(max = 12) String value) {
        assertThat(Stream.of("-Da.b=", "-javaagent:/srv/ada/a.jar=", "-agentlib:jdwp=", "-XX:OnError=x", "-Xlog:", "x")
                        .map(start -> JvmFlags.shown(start + value)))
                .containsExactly("-Da.b", "-javaagent:a.jar", "-agentlib:jdwp", "-XX:OnError", "-Xlog", "...");
    }
}
