package solitairebench.bench;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Git checkout that the running code was built in, if it still lies there. */
final class Checkout {
    private static final String UNKNOWN = "unknown";

    private Checkout() {}

    /** Asks beside the jar rather than in the working folder, which may belong to another project. */
    static String commit() {
        try {
            Path code = Path.of(Checkout.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Path root = code.resolveSibling("..");
            if (!Files.isDirectory(root.resolve("src/main/java/solitairebench"))) {
                return UNKNOWN;
            }
            Process git = new ProcessBuilder("git", "describe", "--always", "--dirty", "--exclude=*")
                    .directory(root.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String commit = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            return commit.isEmpty() ? UNKNOWN : commit;
        } catch (IOException | URISyntaxException noGit) {
            return UNKNOWN;
        }
    }
}
