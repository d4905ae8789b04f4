package solitairebench.results;

/** A score as JMH reports it. The error is the half-width of a 99.9% interval, or NaN if unknown. */
public record Metric(double score, double error, String unit) {}
