package solitairebench.text;

import java.io.Serializable;

/** Java source, under the name of its file. */
public record SourceFile(String name, String text) implements Serializable {}
