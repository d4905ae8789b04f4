package solitairebench.layouts;

import java.io.Serializable;
import java.util.List;

/**
 * What {@code --recurrence} and {@code --class-path} name. Without a source, the command is about the two puzzles.
 */
public record UsersFiles(List<String> sources, List<String> classPath) implements Serializable {
    public static final UsersFiles NONE = new UsersFiles(List.of(), List.of());

    public boolean isEmpty() {
        return sources.isEmpty();
    }
}
