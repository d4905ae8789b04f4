package solitairebench.recurrence;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method whose results are to be remembered. Its result depends only on its arguments and on what stays the same
 * during the search, and it changes nothing that outlasts it.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Memo {
    /** How long a result is kept. */
    Lifetime lives() default Lifetime.CHECKED;
}
