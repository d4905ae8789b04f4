package solitairebench.layouts.studying;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.description.Method;

/** Counts how often the searches of a workload use a result again, which is all that a memo gains by. */
final class Reuse {
    private long solved;
    private long readAgain;
    private long solvedAgain;
    private UsersCode.@Nullable Place repeatingCall;

    void noteSolved() {
        solved++;
    }

    void noteReadAgain() {
        readAgain++;
    }

    /** Notes a position that the memo before this one had solved too, with the same result. */
    void noteSolvedAgain() {
        solvedAgain++;
    }

    /** Notes where a call from outside was made, once such calls have begun to repeat each other's work. */
    void noteCall(Supplier<UsersCode.Place> place) {
        if (solvedAgain > 0 && repeatingCall == null) {
            repeatingCall = place.get();
        }
    }

    /** Says why no layout is a real gain, if that is so. */
    Optional<String> whyNoGain(Method method) {
        String noHits = readAgain == 0 ? "No result is ever read twice. " : "";
        if (2 * solvedAgain <= solved) {
            return Optional.of(noHits + "So a memo only adds to the time; keep your class as it is.")
                    .filter(words -> readAgain == 0);
        }
        String place = repeatingCall == null
                ? ""
                : " in line " + repeatingCall.line() + " of "
                        + Path.of(repeatingCall.file()).getFileName();
        return Optional.of(noHits + "Each call of " + method.name() + place + " has a memo of its own, and "
                + 100 * solvedAgain / solved
                + "% of the positions were solved by the call before it too. To share the memo, put the calls after one Ranges statement in the marked class, or "
                + (method.isStatic() ? "make " + method.name() + " an instance method and " : "")
                + "declare @Memo(lives = Lifetime.OBJECT).");
    }
}
