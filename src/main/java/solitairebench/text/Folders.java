package solitairebench.text;

import java.util.regex.Pattern;

/** Takes a machine's folders out of text that may be published. They name its user and its projects. */
public final class Folders {
    private static final String NAME = "[^/\\\\\\n:;=,'\"<>|]*[^/\\\\\\s:;=,'\"<>|]";

    /** The folders of an absolute path, or of one that leads up, in the form of Unix or of Windows. Their names may hold spaces. */
    private static final Pattern ABSOLUTE = Pattern.compile(
            "(?<![\\w./\\\\)\\]])(?<!http:|https:)(?:[A-Za-z]:|~|\\.\\.)?[/\\\\]++(?=\\S)(?:" + NAME + "[/\\\\]++)++");

    private Folders() {}

    /** Leaves the last name of each absolute path, unless that is the user's home. */
    public static String hidden(String text) {
        String home = System.getProperty("user.home");
        String homeless = home.length() > 1 ? text.replaceAll(Pattern.quote(home) + "\\b", "~") : text;
        return ABSOLUTE.matcher(homeless).replaceAll("");
    }
}
