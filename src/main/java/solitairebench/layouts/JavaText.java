package solitairebench.layouts;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tidies a filled-in template, whose lines are as long and as deeply nested as the user's parameters make them. */
final class JavaText {
    private static final int COLUMNS = 120;
    private static final String INDENT = "    ";
    private static final String COMMENT = "//.*|(?s:/\\*.*?\\*/)";
    private static final Pattern QUALIFIED = Pattern.compile("(?<![\\w.])((?:[a-z]\\w*\\.)+)([A-Z]\\w*)");

    /** The packages that a template or a result's type may name, besides the user's own. */
    private static final Pattern LIBRARY = Pattern.compile("(java|it\\.unimi|solitairebench)\\..*");

    private JavaText() {}

    /** Puts {@code own} before each match in the code. */
    static String renamed(String text, String identifier) {
        return Pattern.compile(COMMENT + "|(" + identifier + ")")
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(1) == null
                                ? match.group()
                                : "own" + Character.toUpperCase(match.group().charAt(0))
                                        + match.group().substring(1)));
    }

    /** A class with its package and its imports, which take the place of the qualified names in it. */
    static String file(String packageName, String body) {
        Set<String> imports = new TreeSet<>();
        String simple = QUALIFIED.matcher(body).replaceAll(name -> {
            boolean atHand =
                    name.group(1).equals(packageName + ".") || name.group(1).equals("java.lang.");
            if (!atHand && !LIBRARY.matcher(name.group(1)).matches()) {
                return "$0";
            }
            if (!atHand) {
                imports.add("import " + name.group() + ";\n");
            }
            return "$2";
        });
        return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
                + String.join("", imports)
                + (imports.isEmpty() ? "" : "\n")
                + indented(simple);
    }

    private static String indented(String body) {
        var text = new StringBuilder();
        int depth = 0;
        for (String line :
                body.replaceAll("\n\\s*\n", "\n\n").lines().map(String::strip).toList()) {
            depth -= line.startsWith("}") ? 1 : 0;
            String margin = INDENT.repeat(depth);
            String rest = line.isEmpty() ? "" : margin + (line.startsWith("*") ? " " : "") + line;
            for (int cut = line.matches("[/*].*") ? 0 : cutOf(rest); cut > 0; cut = cutOf(rest)) {
                text.append(rest.substring(0, cut).stripTrailing()).append('\n');
                rest = margin + INDENT + INDENT + rest.substring(cut).strip();
            }
            text.append(rest).append('\n');
            depth += line.endsWith("{") ? 1 : 0;
        }
        return text.toString();
    }

    /** Where to break a line of code that is too long, or 0. */
    private static int cutOf(String line) {
        if (line.length() <= COLUMNS) {
            return 0;
        }
        return Stream.of(" || ", ", ", "][", " + ", " * ")
                .mapToInt(joint -> line.lastIndexOf(joint, COLUMNS - 2) + 1)
                .filter(cut -> cut > COLUMNS / 2)
                .findFirst()
                .orElse(0);
    }
}
