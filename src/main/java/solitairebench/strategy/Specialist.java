package solitairebench.strategy;

/** A strategy that is the best choice for only some of the inputs that it accepts. Internal. */
public interface Specialist<I> extends Strategy<I> {
    /** Judged from the shape, without searching. */
    boolean suits(I input);
}
