package solitairebench.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        no file /srv/two words/data/a.txt (denied)    | no file a.txt (denied)
        no file C:\\Data\\two words\\a.txt            | no file a.txt
        from '/srv/ada/a' to /srv/ada/b               | from 'a' to b
        -cp=/srv/ada/a.jar:/srv/ada/b.jar             | -cp=a.jar:b.jar
        at file:///srv/ada/a.jar                      | at file:a.jar
        AS KS / AC KC / 2S 2C, 3 ops/s, docs/a/b.md   | AS KS / AC KC / 2S 2C, 3 ops/s, docs/a/b.md
        see https://example.org/a/b                   | see https://example.org/a/b
        """)
    void onlyTheFoldersOfAbsolutePathsGo(String text, String published) {
        assertThat(Folders.hidden(text)).isEqualTo(published);
    }

    @Test
    void homeIsNeverNamed() {
        assertThat(Folders.hidden("in " + System.getProperty("user.home"))).isEqualTo("in ~");
    }
}
