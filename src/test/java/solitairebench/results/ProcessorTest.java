package solitairebench.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;

class ProcessorTest {
    @TempDir
    Path folder;

    @Test
    void twoProcessorsOfOneNameAreToldApart() {
        Processor older =
                Processor.described("cpu family\t: 25\nmodel\t\t: 1\nmodel name\t: AMD EPYC\n", List.of("L2 512K"));
        assertThat(older).isEqualTo(new Processor("AMD EPYC", "family 25, model 1, L2 512K"));
        assertThat(machine(older.details()).differencesFrom(machine("family 26, model 2, L2 1024K")))
                .singleElement()
                .asString()
                .startsWith("CPU model family 25");
        assertThat(machine(older.details()).differencesFrom(machine("")))
                .as("against a run that did not record it")
                .isEmpty();
    }

    private static Machine machine(String details) {
        return new Machine("AMD EPYC", details, 2, "Linux", "17", List.of(), "G1", 0);
    }

    @Test
    void macAndArmAreDescribedInTheirOwnTerms() {
        assertThat(Processor.described("hw.l2cachesize: 4194304\nmachdep.cpu.brand_string: Apple M2\n", List.of()))
                .isEqualTo(new Processor("Apple M2", "l2cachesize 4194304"));
        assertThat(Processor.described("CPU implementer\t: 0x41\nCPU part\t: 0xd0c\n", List.of()))
                .isEqualTo(new Processor("unknown", "implementer 0x41, part 0xd0c"));
    }

    @Test
    void cachesAreThoseThatHoldData() throws IOException {
        List<String> types = List.of("Data", "Instruction", "Unified");
        for (int index = 0; index < types.size(); index++) {
            Path cache = Files.createDirectory(folder.resolve("index" + index));
            Fixtures.write(cache, "type", types.get(index) + "\n");
            Fixtures.write(cache, "level", (1 + index / 2) + "\n");
            Fixtures.write(cache, "size", (32 << index) + "K\n");
        }
        assertThat(Processor.caches(folder)).containsExactly("L1 32K", "L2 128K");
    }
}
