package solitairebench.bench.measure;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import solitairebench.text.BadInputException;

/**
 * Linux's count of the periods in which this container ran, and of those in which it used up its CPU quota. A quota
 * slows forks on a host that is idle, so no load shows it.
 */
record CpuQuota(long periods, long throttled) {
    private static final List<Path> FILES =
            List.of(Path.of("/sys/fs/cgroup/cpu.stat"), Path.of("/sys/fs/cgroup/cpu/cpu.stat"));

    static CpuQuota now() {
        return in(FILES);
    }

    /** Zero where there is no quota, or no such file. */
    static CpuQuota in(List<Path> files) {
        var counts = new Properties();
        for (Path file : files.stream().filter(Files::isReadable).toList()) {
            try (Reader lines = Files.newBufferedReader(file)) {
                counts.load(lines);
            } catch (IOException e) {
                throw BadInputException.of(file, e);
            }
        }
        return new CpuQuota(
                Long.parseLong(counts.getProperty("nr_periods", "0")),
                Long.parseLong(counts.getProperty("nr_throttled", "0")));
    }
}
