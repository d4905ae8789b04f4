package solitairebench.layouts;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.compiling.OwnClassesFirst;
import solitairebench.text.Messages;

/**
 * Where a command keeps each version of the user's classes, and what the study found. Any JVM of the command can open it.
 *
 * @param folder the command's temporary folder
 */
public record ClassFolders(String folder) implements Serializable {
    /** Returns the folder of one version. A plug-in's own absolute path stands for itself. */
    public Path classes(String version) {
        return Path.of(folder).resolve(version);
    }

    /** A version shares a loader with the plain classes, so as to stand in for one of them or to share their package. */
    public List<Path> classPath(String version, List<String> own) {
        return Stream.concat(
                        Stream.of(classes(version), classes(Findings.PLAIN)),
                        own.stream().map(Path::of))
                .toList();
    }

    public ClassLoader loader(String version, List<String> own) {
        return OwnClassesFirst.ofPlugin(classPath(version, own));
    }

    void save(Findings findings) {
        Messages.write(Path.of(folder, "findings"), findings);
    }

    /** Returns nothing if the command is about the puzzles. */
    public Optional<Findings> found() {
        return Messages.read(Path.of(folder, "findings"), Findings.class);
    }
}
