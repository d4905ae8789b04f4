package solitairebench.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import solitairebench.text.Output;
import solitairebench.text.Problem;
import solitairebench.verify.CheckFailure;

/** The entry point, where every failure becomes a message and an exit code. */
public final class Main {
    private static final String TRACE = "solitairebench.trace";

    private Main() {}

    public static void main(String[] args) throws IOException {
        int exit = Relaunch.isNeeded(args) ? Relaunch.run(args) : run(args, System.in, Output.standard());
        Parent.report(exit);
        System.exit(exit);
    }

    static int run(String[] args, InputStream stdin, Output output) {
        try {
            try {
                return Commands.run(args, stdin, output);
            } finally {
                output.flush();
            }
        } catch (Problem e) {
            output.error(String.valueOf(e.getMessage()), e.details());
            return e instanceof CheckFailure ? Exit.FAILED : Exit.BAD_INPUT;
        } catch (OutOfMemoryError e) {
            output.error("the input is too large for the heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB; raise -Xmx");
            return Exit.BAD_INPUT;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            var trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            output.error(
                    "this is a bug in solitaire-bench, not a mistake of yours: " + e,
                    Boolean.getBoolean(TRACE)
                            ? trace.toString().lines().toList()
                            : List.of("For its trace, run again with java -D" + TRACE + "=true."));
            return Exit.BAD_INPUT;
        }
    }
}
