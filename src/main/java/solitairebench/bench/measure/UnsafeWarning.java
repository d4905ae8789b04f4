package solitairebench.bench.measure;

/**
 * JMH uses {@code sun.misc.Unsafe}, of which JDK 24 and later warn in four lines. Children get the flag that allows it.
 * The launcher is running already, so it marks the warning as given.
 */
public final class UnsafeWarning {
    private UnsafeWarning() {}

    public static void silence() {
        try {
            java.lang.reflect.Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | java.lang.reflect.InaccessibleObjectException noSuchWarning) {
            // An earlier JDK does not warn, and a later one may warn in another way.
        }
    }
}
