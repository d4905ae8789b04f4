package solitairebench.layouts.writing;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Gives out names that nothing else in sight has. */
final class FreshNames {
    private final Set<String> taken;

    FreshNames(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    FreshNames copy() {
        return new FreshNames(taken);
    }

    boolean isFree(String name) {
        return SourceVersion.isName(name) && !taken.contains(name);
    }

    String fresh(String wanted) {
        String name = wanted;
        for (int attempt = 2; !SourceVersion.isName(name) || !taken.add(name); attempt++) {
            name = wanted + attempt;
        }
        return name;
    }

    static String capital(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
