package solitairebench.strategy;

import java.util.function.Consumer;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** A puzzle from a programming contest, whose inputs and answers have a text format. Internal. */
public interface ContestPuzzle<I> extends Puzzle<I> {
    /** The entries of a table with one for every position that an input of this size could be in. */
    double tableSize(I input);

    /** A reader of the judge's format, and of the forms that people type. */
    InputReader<I> reader(TextSource source, Consumer<String> warnings);

    /** The judge's text before {@code count} inputs. */
    String header(long count);

    /** The judge's text for an input, with its line break. */
    String write(I input);

    /** The judge's text for an answer, the same in every locale. */
    String format(double answer);

    @Override
    Class<? extends Strategy<I>> pluginType();

    @Override
    default Strategy<I> adopt(Class<?> plugin) throws ReflectiveOperationException {
        return plugin.asSubclass(pluginType()).getConstructor().newInstance();
    }
}
