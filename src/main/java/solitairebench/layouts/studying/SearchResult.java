package solitairebench.layouts.studying;

import java.io.Serializable;

/**
 * What the plain search found of one input.
 *
 * @param fingerprint of the input, which shows whether another JVM or another run has made the same
 * @param depth the most calls that were open at once
 * @param tableSize NaN without ranges
 */
public record SearchResult(
        SeededInput input, long fingerprint, Number answer, int positions, long calls, int depth, double tableSize)
        implements Serializable {}
