package solitairebench.layouts.studying;

import it.unimi.dsi.fastutil.HashCommon;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hash of all that can be reached from an object, which is the same in every JVM, whatever its own {@code hashCode}. */
public final class Fingerprint {
    /** The types of the JDK whose text says what they hold, and nothing else. */
    private static final List<Class<?>> WITH_OWN_TEXT = List.of(
            Number.class,
            CharSequence.class,
            Boolean.class,
            Character.class,
            BitSet.class,
            Path.class,
            UUID.class,
            Pattern.class,
            TemporalAccessor.class,
            TemporalAmount.class);

    private Fingerprint() {}

    /** A sum over the objects, so that it does not matter in which order a set leads to them. */
    public static long of(@Nullable Object root) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> open = new ArrayDeque<>(List.of(Collections.singletonList(root)));
        long sum = 0;
        while (!open.isEmpty()) {
            Object next = open.remove();
            sum += fold(next, part -> fold(part, Fingerprint::ofValue));
            partsOf(next).stream()
                    .filter(part -> !partsOf(part).isEmpty() && seen.add(part))
                    .forEach(open::add);
        }
        return sum;
    }

    private static long fold(@Nullable Object whole, ToLongFunction<@Nullable Object> ofPart) {
        long hash = ofValue(whole);
        for (Object part : partsOf(whole)) {
            long mixed = HashCommon.murmurHash3(ofPart.applyAsLong(part) + 1);
            hash = whole instanceof Set || whole instanceof Map ? hash + mixed : HashCommon.murmurHash3(hash + mixed);
        }
        return hash;
    }

    /** Returns 0 for what is known only by its parts, or not at all. The text of most objects may hold an address. */
    private static long ofValue(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name().hashCode();
        }
        if (value == null || value instanceof Object[] || isOwn(value.getClass())) {
            return 0;
        }
        if (value.getClass().isArray()) {
            return Arrays.deepHashCode(new Object[] {value});
        }
        return WITH_OWN_TEXT.stream().anyMatch(type -> type.isInstance(value))
                ? value.toString().hashCode()
                : 0;
    }

    private static Collection<?> partsOf(@Nullable Object whole) {
        if (whole instanceof Object[] array) {
            return Arrays.asList(array);
        } else if (whole instanceof Collection<?> items) {
            return items;
        } else if (whole instanceof Map<?, ?> map) {
            return map.entrySet();
        } else if (whole instanceof Map.Entry<?, ?> entry) {
            return Arrays.asList(entry.getKey(), entry.getValue());
        } else if (whole instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        return whole == null || whole instanceof Enum
                ? List.of()
                : fieldsOf(whole.getClass())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .map(field -> read(field, whole))
                        .toList();
    }

    /** The JDK's classes do not open their fields. */
    private static boolean isOwn(@Nullable Class<?> type) {
        return type != null && !type.isArray() && !type.getModule().isNamed();
    }

    /** Returns a fingerprint for each static field of a class, and for each other field if there is an instance. */
    static Map<String, Long> ofFields(Class<?> type, @Nullable Object instance) {
        return ofFields(type, instance, value -> true);
    }

    static Map<String, Long> ofFields(Class<?> type, @Nullable Object instance, Predicate<@Nullable Object> wanted) {
        return fieldsOf(type)
                .filter(field -> !field.isSynthetic() && (instance != null || Modifier.isStatic(field.getModifiers())))
                .filter(field -> wanted.test(read(field, instance)))
                .collect(Collectors.toMap(
                        java.lang.reflect.Field::getName, field -> of(read(field, instance)), Long::sum, TreeMap::new));
    }

    private static Stream<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Fingerprint::isOwn, Class::getSuperclass)
                .flatMap(one -> Arrays.stream(one.getDeclaredFields()));
    }

    private static @Nullable Object read(java.lang.reflect.Field field, @Nullable Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
