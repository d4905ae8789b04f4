package solitairebench.recurrence;

/** How long the results of a {@link Memo} method are kept. */
public enum Lifetime {
    /**
     * Results last for one call from outside the recursion. After {@link Ranges} they last for the block, and the class is
     * refused unless all that can run between the calls is plainly harmless.
     */
    CHECKED,

    /** Results last for the block with {@link Ranges}. You promise that nothing that the search reads changes in it. */
    BLOCK,

    /**
     * Results last as long as the object, in a field. You promise that nothing that the search reads changes in that
     * time, and that one thread at a time uses the object.
     */
    OBJECT
}
