package solitairebench.bench.child;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import solitairebench.text.BadInputException;
import solitairebench.text.Messages;

/** A child JVM that does one {@link Task}. It takes the file of the request and the file to reply in. */
public final class Probe {
    private Probe() {}

    public static void main(String[] args) {
        LauncherWatch.hold();
        Task<?> task = Messages.read(Path.of(args[0]), Task.class).orElseThrow();
        Serializable reply;
        try {
            reply = task.run();
        } catch (BadInputException mistake) {
            reply = mistake;
        } catch (IOException | RuntimeException | Error e) {
            reply = task.blame(e);
        }
        Messages.write(Path.of(args[1]), reply);
        // A plug-in's threads must not keep this JVM alive.
        Runtime.getRuntime().halt(0);
    }
}
