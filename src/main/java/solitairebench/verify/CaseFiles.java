package solitairebench.verify;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import solitairebench.strategy.ContestPuzzle;
import solitairebench.text.InputReader;
import solitairebench.text.Resources;
import solitairebench.text.TextSource;

/** Reads the bundled inputs ({@code .in}) with their answers ({@code .ans}). */
final class CaseFiles {
    private CaseFiles() {}

    static <I> List<Oracle.KnownCase<I>> read(ContestPuzzle<I> puzzle, String name) {
        String path = puzzle.name() + "/" + name;
        byte[] text = Resources.text(CaseFiles.class, path + ".in").getBytes(StandardCharsets.UTF_8);
        InputReader<I> inputs = puzzle.reader(new TextSource(path, new ByteArrayInputStream(text)), warning -> {});
        List<Oracle.KnownCase<I>> cases = new ArrayList<>();
        for (String answer : Resources.lines(CaseFiles.class, path + ".ans")) {
            cases.add(new Oracle.KnownCase<>(name, requireNonNull(inputs.next(), path), answer, puzzle::format));
        }
        return cases;
    }
}
