package solitairebench.layouts.description;

import java.io.Serializable;

/** A stretch of the user's file, in characters. The end is not included. */
public record Span(int start, int end) implements Serializable {}
