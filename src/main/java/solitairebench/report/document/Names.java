package solitairebench.report.document;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks names and links within a text, so that each form can set them in its own way. */
public final class Names {
    private static final String WORD = "[A-Za-z0-9][\\w.-]*";

    /** Unicode reserves these characters for a program's own use. */
    private static final Pattern LINKED = Pattern.compile("\uFDD2([^\uFDD2\uFDD3]*+)\uFDD3([^\uFDD2\uFDD4]*+)\uFDD4");

    private static final Pattern MARKED = Pattern.compile("\uFDD0(" + WORD + ")\uFDD1");

    private static final Pattern LEADING_NAME = Pattern.compile("^" + WORD + "(?= \\(|$)");

    private Names() {}

    /** What follows a name in brackets stays prose, and so does anything that is no plain name. */
    public static String code(String name) {
        return LEADING_NAME.matcher(name).replaceFirst("\uFDD0$0\uFDD1");
    }

    /** On a page, the words lead to the section with that title. */
    public static String link(String words, String title) {
        return words.isEmpty() ? "" : "\uFDD2" + title + "\uFDD3" + words + "\uFDD4";
    }

    /** {@code link} takes the words and the title. */
    public static String withLinks(String text, BinaryOperator<String> link) {
        return LINKED.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(link.apply(found.group(2), found.group(1))));
    }

    public static String plain(String text) {
        return render(withLinks(text, (words, title) -> words), UnaryOperator.identity(), "", "");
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
