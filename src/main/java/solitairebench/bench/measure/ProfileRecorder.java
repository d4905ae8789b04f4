package solitairebench.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import one.convert.JfrToFlame;
import solitairebench.bench.child.RecordProfile;
import solitairebench.bench.plan.Cell;
import solitairebench.results.CellInfo;
import solitairebench.results.RunFolder;

/** Finds where each cell's time goes, in JVMs of its own, since sampling would slow the timed forks. */
public record ProfileRecorder(Session session) {
    private static final Duration TIME = Duration.ofSeconds(2);
    private static final int HOT_LINES = 5;

    public void run() {
        for (Cell cell : session.ledger.live()) {
            session.show("profiling: " + cell.title());
            Path recording = session.children.scratch().newPath("recording");
            session.ledger.attempt(cell, () -> profile(cell, recording));
        }
    }

    private void profile(Cell cell, Path recording) {
        try {
            if (session.ask(cell, new RecordProfile(session.assignmentOf(cell), TIME, recording.toString()))) {
                session.ledger.setProfile(cell, summarise(cell, recording));
            } else {
                session.ledger.note(cell.title() + " could not be profiled, as its JVM has no Flight Recorder.");
            }
        } catch (IOException e) {
            session.ledger.note(cell.title() + " could not be profiled: " + e.getMessage());
        }
    }

    private CellInfo.Profile summarise(Cell cell, Path recording) throws IOException {
        String page = RunFolder.PROFILES + "/" + cell.fileName() + ".html";
        Path file = session.writer.path().resolve(page);
        Files.createDirectories(file.getParent());
        JfrToFlame.convert(
                recording.toString(),
                file.toString(),
                new one.convert.Arguments("--lines", "--dot", "--simple", "--title", cell.title(), "-o", "html"));
        List<String> samples = RecordingFile.readAllEvents(recording).stream()
                .flatMap(event -> Stream.ofNullable(event.getStackTrace()))
                .flatMap(stack -> stack.getFrames().stream().limit(1))
                .map(ProfileRecorder::lineOf)
                .toList();
        List<CellInfo.HotLine> hottest = samples.stream()
                .collect(Collectors.groupingBy(line -> line, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(HOT_LINES)
                .map(line -> new CellInfo.HotLine(line.getKey(), (double) line.getValue() / samples.size()))
                .toList();
        return new CellInfo.Profile(page, samples.size(), hottest);
    }

    private static String lineOf(RecordedFrame frame) {
        String type = frame.getMethod().getType().getName();
        return type.substring(type.lastIndexOf('.') + 1) + "."
                + frame.getMethod().getName() + ":" + frame.getLineNumber();
    }
}
