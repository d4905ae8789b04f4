package solitairebench.recurrence;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the method of a {@link Recurrence} whose results are to be remembered. It has one to nine parameters of
 * {@code int} or {@code long}, and its result depends only on those and on the input.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Memo {}
