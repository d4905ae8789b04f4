package solitairebench.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.verify.CheckFailure;

/** The entry point, where every failure becomes a message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var output = new Output(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(run(args, System.in, output));
    }

    static int run(String[] args, InputStream stdin, Output output) {
        try {
            try {
                return Solving.isPlain(args)
                        ? Solving.runPlain(args, stdin, output)
                        : Commands.run(args, stdin, output);
            } finally {
                output.flush();
            }
        } catch (BadInputException e) {
            output.error(String.valueOf(e.getMessage()));
            return Exit.BAD_INPUT;
        } catch (CheckFailure e) {
            output.error(String.valueOf(e.getMessage()));
            return Exit.FAILED;
        } catch (UncheckedIOException e) {
            // A reader such as `head` has seen enough, which is no error.
            if (String.valueOf(e.getMessage()).contains("Broken pipe")) {
                return Exit.OK;
            }
            output.error("cannot write the output: " + e.getMessage());
            return Exit.BAD_INPUT;
        } catch (OutOfMemoryError e) {
            output.error("the input is too large for the heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB; raise -Xmx");
            return Exit.BAD_INPUT;
        } catch (RuntimeException e) {
            output.error("unexpected failure: " + e);
            return Exit.BAD_INPUT;
        }
    }
}
