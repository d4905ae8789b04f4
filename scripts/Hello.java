import org.jspecify.annotations.NullMarked;

/** The least that a JVM can do, as the yardstick for start-up. */
@NullMarked
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
