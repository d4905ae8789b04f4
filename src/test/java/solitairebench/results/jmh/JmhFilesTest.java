package solitairebench.results.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.Fixtures;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;

class JmhFilesTest {
    private static final String CLEAN = """
            "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: kind"
            "a.B.run","thrpt",1,15,1234567.500000,1200.250000,"ops/s",café
            "a.B.run:·gc.alloc.rate.norm","thrpt",1,15,24.000000,NaN,"B/op",café
            "a.B.other","avgt",4,15,0.125000,0.002000,"us/op",
            """;

    @TempDir
    Path folder;

    private List<Result> read(byte[] bytes, DecimalMark mark) throws IOException {
        return JmhFiles.read(Files.write(folder.resolve("result"), bytes), mark, skipped -> {});
    }

    private List<Result> read(String text) throws IOException {
        return read(text.getBytes(UTF_8), null);
    }

    @Test
    void readsEveryField() throws IOException {
        List<Result> results = read(CLEAN);
        assertThat(results)
                .extracting(Result::cell)
                .containsExactly(
                        new Result.Key("a.B.run", "thrpt", 1, new TreeMap<>(Map.of("kind", "café"))),
                        new Result.Key("a.B.other", "avgt", 4, new TreeMap<>()));
        assertThat(results)
                .extracting(result -> result.score().primary())
                .containsExactly(new Metric(1234567.5, 1200.25, "ops/s"), new Metric(0.125, 0.002, "us/op"));
        assertThat(results.get(0).allocation()).isEqualTo(24);
        assertThat(results.get(0).score().samples()).isEqualTo(15);
    }

    @Test
    void spacesInAParameterAreKept() throws IOException {
        assertThat(read(CLEAN.replace("café", " x ")).get(0).cell().params()).containsEntry("kind", " x ");
    }

    static Stream<Arguments> savedAgain() {
        String bare = CLEAN.replace("\"", "");
        String german = bare.replace(',', ';').replaceAll("(\\d)\\.(\\d)", "$1,$2");
        String reversed = bare.lines()
                .map(line -> {
                    List<String> cells = Arrays.asList(line.split(",", -1));
                    Collections.reverse(cells);
                    return String.join(",", cells) + "\n";
                })
                .collect(Collectors.joining());
        return Stream.of(
                arguments("BOM and CRLF", "\uFEFF" + CLEAN.replace("\n", "\r\n"), "UTF-8"),
                arguments("UTF-16 with tabs", "\uFEFF" + bare.replace(',', '\t'), "UTF-16LE"),
                arguments("UTF-16, big-endian", CLEAN, "UTF-16"),
                arguments("legacy code page", CLEAN, "windows-1252"),
                arguments("decimal commas", german, "UTF-8"),
                arguments("quoted decimal commas", CLEAN.replaceAll("(\\d+)\\.(\\d{6})", "\"$1,$2\""), "UTF-8"),
                arguments(
                        "thousands points",
                        german.replace("1234567", "1.234.567").replace("1200", "1.200"),
                        "UTF-8"),
                arguments("thousands commas", CLEAN.replace("1234567.500000", "\"1,234,567.50\""), "UTF-8"),
                arguments("thousands spaces", german.replace("1234567", "1\u202F234\u202F567"), "UTF-8"),
                arguments("scientific notation", CLEAN.replace("1234567.500000", "1.2345675E+06"), "UTF-8"),
                arguments("Arabic digits", CLEAN.replace("0.125000", "٠٫١٢٥"), "UTF-8"),
                arguments("reordered columns", reversed, "UTF-8"),
                arguments("a space after each comma", bare.replace(",", ", "), "UTF-8"),
                arguments(
                        "other letter case",
                        CLEAN.replace("Benchmark", "BENCHMARK")
                                .replace("Score", "score")
                                .replace("Param", "PARAM"),
                        "UTF-8"),
                arguments(
                        "title and empty rows",
                        "[draft] 5\" results,,\n\n" + CLEAN.replace("\n", "\n,,,,,,,\n\n"),
                        "UTF-8"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("savedAgain")
    void fileSavedAgainReadsLikeTheCleanOne(String form, String text, String charset) throws IOException {
        assertThat(read(text.getBytes(Charset.forName(charset)), null))
                .as(form)
                .usingRecursiveComparison()
                .ignoringFields("source.line")
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(read(CLEAN));
    }

    @Test
    void ambiguousNumberNeedsTheFlag() throws IOException {
        byte[] file = (Fixtures.CSV_HEADER + "\na.B.c,ss,1,1,\"17,062\",NaN,ms/op\n").getBytes(UTF_8);
        assertThatThrownBy(() -> read(file, null))
                .hasMessageContainingAll("result:2:", "'17,062' is ambiguous", "--decimal");
        assertThat(read(file, DecimalMark.COMMA).get(0).score().primary().score())
                .isEqualTo(17.062);
        assertThat(read(file, DecimalMark.POINT).get(0).score().primary().score())
                .isEqualTo(17_062);
    }

    static Stream<Arguments> unreadable() {
        return Stream.of(
                arguments("", ":1: the file is empty"),
                arguments("[]", ":1: an empty array"),
                arguments(Fixtures.CSV_HEADER + "\n", ":1: a header but no results"),
                arguments(CLEAN.substring(0, CLEAN.indexOf("25000,0")), ":4: the file is truncated"),
                arguments("[{\"benchmark\":\n\"a", ":2: the file is truncated"),
                arguments("name,age\nAda,36\n", ":1: not a JMH result"),
                arguments("{\"a\": 1}", ":1: not a JMH result"),
                arguments("[{\"a\": 1}]", "an entry has no \"benchmark\""),
                arguments("PK\3\4\0\0", "binary data"),
                arguments("[".repeat(100_000), "deeper than the limit of 32"),
                arguments(CLEAN.replace("0.125000", "fast"), ":4: 'fast' is not a number"),
                arguments(CLEAN.replace("us/op", "furlongs"), ":4: unknown unit 'furlongs'"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("unreadable")
    void unreadableFileNamesLineAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void oversizedFileIsRefusedUnread() throws IOException {
        Path huge = folder.resolve("huge");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((256L << 20) + 1);
        }
        assertThatThrownBy(() -> JmhFiles.read(huge, null, skipped -> {})).hasMessageContaining("limit of 256 MiB");
    }

    @Property(seed = "1", tries = 300)
    void numberReadsBackInAnyLocale(
            @ForAll @LongRange(min = 0, max = 999_999_999_999_999L) long millionths, @ForAll("locales") String tag) {
        BigDecimal number = BigDecimal.valueOf(millionths, 6);
        String cell = String.format(Locale.forLanguageTag(tag), "%,f", number);
        assertThat(DecimalMark.provedBy(cell).orElseThrow().parse(cell)).isEqualTo(number.doubleValue());
    }

    @Provide
    Arbitrary<String> locales() {
        return Arbitraries.of("en-US", "de-DE", "fr-FR", "de-CH", "ar-EG", "hi-IN", "fa-IR", "ru-RU");
    }
}
