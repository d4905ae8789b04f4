package solitairebench.report.document;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks the names of strategies and workloads within a text, so that each form can set them in code type. */
public final class Names {
    private static final String WORD = "[A-Za-z0-9][\\w.-]*";

    /** Unicode reserves these two for a program's own use. */
    private static final Pattern MARKED = Pattern.compile("\uFDD0(" + WORD + ")\uFDD1");

    private static final Pattern LEADING_NAME = Pattern.compile("^" + WORD + "(?= \\(|$)");

    private Names() {}

    /** What follows a name in brackets stays prose, and so does anything that is no plain name. */
    public static String code(String name) {
        return LEADING_NAME.matcher(name).replaceFirst("\uFDD0$0\uFDD1");
    }

    public static String plain(String text) {
        return MARKED.matcher(text).replaceAll("$1");
    }

    /** A marked name holds nothing that needs escaping in any form. */
    public static String render(String text, UnaryOperator<String> escape, String before, String after) {
        var rendered = new StringBuilder();
        int done = 0;
        for (Matcher name = MARKED.matcher(text); name.find(); done = name.end()) {
            rendered.append(escape.apply(text.substring(done, name.start())))
                    .append(before)
                    .append(name.group(1))
                    .append(after);
        }
        return rendered.append(escape.apply(text.substring(done))).toString();
    }
}
