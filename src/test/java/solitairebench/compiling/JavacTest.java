package solitairebench.compiling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solitairebench.Fixtures;
import solitairebench.text.SourceFile;

class JavacTest {
    @TempDir
    Path folder;

    @Test
    void compilesForTheOldestJvm() throws IOException {
        new Javac(11).compile(List.of(new SourceFile("A.java", "class A {}")), folder, List.of(), "");

        assertThat(Files.readAllBytes(folder.resolve("A.class"))[7]).isEqualTo((byte) 55);
    }

    @Test
    void sourceIsUtf8WithOrWithoutAMark() throws IOException {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(SourceFile.read(Fixtures.write(folder, "A.java", mark + "char c = 'ö';"))
                            .text())
                    .isEqualTo("char c = 'ö';");
        }
        Path latin = Files.write(folder.resolve("B.java"), "\n'ö'".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> SourceFile.read(latin))
                .hasMessageEndingWith("B.java:2: not UTF-8; save it in that encoding");
    }
}
