package solitairebench.layouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.samskivert.mustache.Mustache;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import solitairebench.layouts.description.Layout;
import solitairebench.text.Resources;
import solitairebench.text.SourceFile;

/** Shows what a layout changes in the user's file, as a page that needs nothing else. */
public final class DiffPage {
    /** One line of either file. The sign is that of a unified diff. */
    public record DiffLine(char sign, String text) {
        String style() {
            return sign == '+' ? "added" : sign == '-' ? "removed" : "kept";
        }
    }

    private DiffPage() {}

    /** Returns every line of both files, each marked as kept, removed or added. */
    public static List<DiffLine> linesOf(String before, String after) {
        List<DiffLine> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        before.lines().toList(), after.lines().toList(), true)
                .getDeltas()) {
            boolean kept = delta.getType() == DeltaType.EQUAL;
            delta.getSource().getLines().forEach(line -> lines.add(new DiffLine(kept ? ' ' : '-', line)));
            delta.getTarget().getLines().stream()
                    .filter(line -> !kept)
                    .forEach(line -> lines.add(new DiffLine('+', line)));
        }
        return lines;
    }

    /** The page is meant to lie beside the written file, which it links to. */
    public static String of(Layout layout, SourceFile users, SourceFile written) {
        List<DiffLine> lines = linesOf(users.text(), written.text());
        return Mustache.compiler()
                .compile(Resources.text(DiffPage.class, "diff.html.mustache"))
                .execute(Map.of(
                        "layout", layout.id(),
                        "description", layout.description,
                        "cost", layout.cost,
                        "file", written.name(),
                        "address", URLEncoder.encode(written.name(), UTF_8).replace("+", "%20"),
                        "added", lines.stream().filter(line -> line.sign == '+').count(),
                        "removed",
                                lines.stream().filter(line -> line.sign == '-').count(),
                        "lines", lines));
    }
}
