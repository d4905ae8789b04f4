package solitairebench.results;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the files that results came from by as few of their folders as tell them apart. The rest is private. */
public final class FileNames {
    private final Map<String, String> names = new HashMap<>();

    public FileNames(Stream<Result> results) {
        List<String> files =
                results.map(result -> result.source().file()).distinct().toList();
        for (int parts = 1; names.size() < files.size(); parts++) {
            int count = parts;
            files.stream()
                    .collect(Collectors.groupingBy(file -> lastParts(file, count)))
                    .forEach((name, alike) -> {
                        if (alike.stream().map(FileNames::whole).distinct().count() == 1) {
                            alike.forEach(file -> names.putIfAbsent(file, name));
                        }
                    });
        }
    }

    public String of(Result result) {
        return requireNonNull(names.get(result.source().file()));
    }

    /** A run is named after its folder. */
    public String ofRun(Result result) {
        Path folder = Path.of(of(result)).getParent();
        return String.valueOf(
                folder != null
                        ? folder
                        : requireNonNull(whole(result.source().file()).getParent())
                                .getFileName());
    }

    private static String lastParts(String file, int count) {
        Path path = whole(file);
        return path.subpath(Math.max(0, path.getNameCount() - count), path.getNameCount())
                .toString();
    }

    private static Path whole(String file) {
        return Path.of(file).toAbsolutePath().normalize();
    }
}
