package solitairebench.strategy;

import java.util.List;
import java.util.function.Consumer;
import solitairebench.text.InputReader;
import solitairebench.text.TextSource;

/** What the commands and harnesses need to know of a puzzle. Internal. */
public interface Puzzle<I> {
    String name();

    /** Its name for people. */
    default String title() {
        return name();
    }

    /** Its rules in a sentence or two, for a reader who has never met it. */
    default String rules() {
        return "";
    }

    /** What one input is called. */
    String inputNoun();

    Class<I> inputType();

    /** The interface that a plug-in for this puzzle implements. */
    Class<? extends Strategy<I>> pluginType();

    /** A reader of the judge's format, and of the forms that people type. */
    InputReader<I> reader(TextSource source, Consumer<String> warnings);

    /** The judge's text before {@code count} inputs. */
    String header(long count);

    /** The judge's text for an input, with its line break. */
    String write(I input);

    /** The inverse of an input's {@code toString}, which is one line. */
    I parse(String line);

    /** The judge's text for an answer, the same in every locale. */
    String format(double answer);

    /** The same for inputs that are of one size, and so fit one table. */
    String sizeOf(I input);

    /** The entries of a table with one for every position that an input of this size could be in. */
    double tableSize(I input);

    /** Whether inputs solved together may share a memo, which makes a user's whole file one operation. */
    boolean sharesMemo();

    List<Workload<I>> workloads();
}
