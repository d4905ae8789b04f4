package solitairebench.analysis;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellName;
import solitairebench.results.FileNames;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** The part of a result that names its implementation. */
public record Dimension(Basis kind, String param, @Nullable Pattern pattern) {
    public static final Dimension STRATEGY = ofParam(RunInfo.STRATEGY_PARAM);
    static final Dimension METHOD = new Dimension(Basis.METHOD, "", null);
    static final Dimension CLASS = new Dimension(Basis.CLASS, "", null);
    static final Dimension FILE = new Dimension(Basis.FILE, "", null);

    public enum Basis {
        PARAM,
        METHOD,
        CLASS,
        FILE,
        PATTERN
    }

    static Dimension ofParam(String name) {
        return new Dimension(Basis.PARAM, name, null);
    }

    static Dimension ofPattern(Pattern pattern) {
        return new Dimension(Basis.PATTERN, "", pattern);
    }

    boolean appliesTo(Result.Key cell) {
        return switch (kind) {
            case PARAM -> cell.params().containsKey(param);
            case PATTERN -> match(cell).isPresent();
            case METHOD, CLASS, FILE -> true;
        };
    }

    private Optional<MatchResult> match(Result.Key cell) {
        return requireNonNull(pattern)
                .matcher(cell.shortName())
                .results()
                .filter(match -> match.group(1) != null)
                .findFirst();
    }

    /** Ways to name a result, shortest first. A group takes the first that keeps its rivals as distinct as the last. */
    List<String> namesOf(Result result, FileNames files) {
        Result.Key cell = result.cell();
        return switch (kind) {
            case PARAM ->
                List.of(
                        equals(STRATEGY) && result.facts().cell().extraThreadCount()
                                ? CellName.of(result).amongRivals().toString()
                                : result.param(param));
            case METHOD -> List.of(cell.method());
            case CLASS -> List.of(afterLastDot(cell.className()), cell.className());
            case PATTERN -> List.of(match(cell).orElseThrow().group(1));
            case FILE -> {
                Path file = Path.of(result.source().file()).toAbsolutePath().normalize();
                String name = String.valueOf(file.getFileName());
                String table = result.source().table();
                yield Stream.of(
                                name.replaceFirst("(?<=.)\\.[^.]*$", ""),
                                String.valueOf(requireNonNull(file.getParent()).getFileName()),
                                name,
                                files.of(result))
                        .map(way -> table.isEmpty() ? way : way + ": " + table)
                        .toList();
            }
        };
    }

    /** What a result shares with its rivals: everything but the implementation. */
    GroupKey groupOf(Result result) {
        Result.Key cell = result.cell();
        String subject = switch (kind) {
            case PARAM, FILE -> cell.benchmark();
            case METHOD -> cell.className();
            case CLASS -> cell.method();
            case PATTERN -> {
                MatchResult match = match(cell).orElseThrow();
                yield cell.shortName().substring(0, match.start(1))
                        + cell.shortName().substring(match.end(1));
            }
        };
        // A strategy on another number of threads is a rival of the others all the same.
        Result.Key shared = equals(STRATEGY) && result.facts().cell().extraThreadCount()
                ? cell.without(RunInfo.THREADS_PARAM)
                : cell;
        return new GroupKey(
                this,
                new GroupKey.Provenance(
                        kind == Basis.FILE ? "" : result.source().table(), 0),
                subject,
                cell.mode(),
                cell.threads(),
                result.settings().batchSize(),
                (kind == Basis.PARAM ? shared.without(param) : shared).params());
    }

    /** A group's subject without its package. */
    String shorten(String subject) {
        return switch (kind) {
            case PARAM, FILE -> subject.substring(subject.lastIndexOf('.', subject.lastIndexOf('.') - 1) + 1);
            case METHOD -> afterLastDot(subject);
            case CLASS, PATTERN -> subject.replaceAll("^\\.|\\.$", "");
        };
    }

    private static String afterLastDot(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The option that asks for it. */
    String flag() {
        return "--by " + (kind == Basis.PARAM ? param : kind.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return switch (kind) {
            case PARAM -> "the parameter " + param;
            case PATTERN -> "the pattern's first group";
            case METHOD, CLASS, FILE -> "the " + kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
