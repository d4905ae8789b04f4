package solitairebench.cli;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import solitairebench.text.Output;
import solitairebench.text.TempFolder;
import solitairebench.verify.CheckFailure;

/** Keeps a plug-in that runs in this JVM from printing into the results, and from ending the command in success. */
final class PluginGuard implements AutoCloseable {
    private final PrintStream standardOutput = System.out;
    private final Thread hook;

    PluginGuard(Output output, TempFolder scratch) {
        hook = new Thread(() -> {
            scratch.close();
            callerOfExit().ifPresent(frames -> {
                try {
                    output.flush();
                    output.error("a plug-in failed: it called System.exit", frames);
                } finally {
                    Runtime.getRuntime().halt(Exit.FAILED);
                }
            });
        });
        Runtime.getRuntime().addShutdownHook(hook);
        System.setOut(System.err);
    }

    /** Returns nothing after Ctrl-C, which ends the JVM without that call. */
    private static Optional<List<String>> callerOfExit() {
        return Thread.getAllStackTraces().values().stream()
                .map(stack -> Arrays.stream(stack)
                        .dropWhile(frame -> !frame.getClassName().equals(Runtime.class.getName())
                                || !frame.getMethodName().equals("exit"))
                        .toList())
                .filter(frames -> !frames.isEmpty())
                .map(CheckFailure::ownFrames)
                .findFirst();
    }

    @Override
    public void close() {
        System.setOut(standardOutput);
        Runtime.getRuntime().removeShutdownHook(hook);
    }
}
