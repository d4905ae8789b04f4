package solitairebench.report.document;

import java.util.List;

/** How a command prints. {@code wide} asks for every column, however long the lines become. */
public record Style(Format format, boolean wide) {
    public static final int COLUMNS = 80;

    public boolean isForPeople() {
        return format == Format.TEXT || format == Format.MARKDOWN;
    }

    public int columns() {
        return wide ? Integer.MAX_VALUE : COLUMNS;
    }

    public Table.View view() {
        return wide ? Table.View.WIDE : Table.View.BRIEF;
    }

    public String render(List<Section> sections) {
        List<Section> shown = sections.stream().filter(Section::hasText).toList();
        return format == Format.MARKDOWN
                ? Markdown.render(shown, view())
                : new Terminal(view(), columns()).render(shown);
    }
}
