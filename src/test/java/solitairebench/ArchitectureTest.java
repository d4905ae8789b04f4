package solitairebench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solitairebench.suite.Suite;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("solitairebench");

    /** PUZZLE stands for each puzzle's package in turn, and PUZZLES for all of them. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            text                   | text                                                 | org.apache.commons.io..
            strategy               | text                                                 | java..
            search                 | strategy                                             | java..
            PUZZLE                 | text strategy                                        | java..
            PUZZLE.tuned..         | strategy search PUZZLE                               | it.unimi..
            PUZZLE.solvers         | strategy search PUZZLE PUZZLE.tuned..                               | it.unimi..
            verify                 | text strategy search PUZZLES                         | it.unimi..
            recurrence             | recurrence                                           | java..
            layouts.syntax         | layouts.syntax                                       | java..
            layouts.description    | text recurrence layouts.syntax                       | javax.lang.model.type
            layouts.reading        | text recurrence layouts.syntax layouts.description   | com.sun.source.. javax.lang.model..
            layouts.studying       | text strategy verify recurrence layouts.syntax layouts.description  | it.unimi..
            layouts.writing        | text recurrence layouts.syntax layouts.description   | javax.lang.model..
            compiling              | text strategy PUZZLES recurrence layouts.studying    | com.sun.source.util javax.tools
            layouts                | text strategy search verify recurrence compiling layouts..   | com.sun.source.util com.github.difflib.. com.samskivert..
            suite                  | text strategy search PUZZLES verify recurrence compiling layouts.. | org.apache.commons.io..
            results                | text                                                 | com.fasterxml.. org.mozilla.universalchardet
            results.jmh            | text results                                         | de.siegmar.. com.fasterxml..
            analysis               | text results                                         | org.apache.commons.math3.. com.fasterxml.jackson.annotation
            report.charts          | text analysis                                        | org.jfree.. org.apache.batik.. javax.. org.w3c..
            report.document        | text results analysis report.charts                  | de.siegmar.. com.fasterxml..
            report.views           | text results analysis report.charts report.document  | com.fasterxml..
            report.runs            | text results analysis report.charts report.document report.views | java..
            report                 | text results analysis report..                       | com.fasterxml.. com.samskivert..
            bench.child            | text strategy search compiling layouts suite verify results       | org.openjdk.jmh.. com.sun.management jdk.jfr
            bench.plan             | text strategy search compiling layouts.. suite verify results bench.child | org.openjdk.jmh.. com.sun.management jdk.jfr
            bench.record           | text results.. bench.child bench.plan                | org.openjdk.jmh..
            bench.schedule         | results analysis bench.child bench.plan bench.record | java..
            bench.measure          | text strategy suite verify results bench.child bench.plan bench.record bench.schedule | org.openjdk.jmh.. com.sun.management javax.management jdk.jfr.. one.convert
            bench                  | text strategy compiling layouts suite results PUZZLES bench..          | org.openjdk.jmh..
            cli                    | text strategy search PUZZLES verify compiling layouts layouts.description suite results.. analysis report.. bench bench.child bench.plan bench.measure | picocli
            """)
    void packageUsesOnly(String name, String ownPackages, String libraries) {
        String all = Suite.NAMES.stream().map(puzzle -> puzzle + "..").collect(Collectors.joining(" "));
        Suite.NAMES.stream()
                .map(puzzle -> List.of(
                        name.replace("PUZZLE", puzzle),
                        ownPackages.replace("PUZZLES", all).replace("PUZZLE", puzzle)))
                .distinct()
                .forEach(rule -> check(rule.get(0), rule.get(1), libraries));
    }

    private static void check(String name, String ownPackages, String libraries) {
        String[] allowed = Stream.concat(
                        Arrays.stream((name + " " + ownPackages).split(" ")).map(own -> "solitairebench." + own),
                        Arrays.stream((libraries + " java.. org.jspecify..").split(" ")))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("solitairebench." + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CLASSES);
    }

    @Test
    void nothingDependsOnTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("solitairebench.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("solitairebench.cli", "picocli")
                .check(CLASSES);
    }

    /** On JDK 17, a worker that starts one can park with a part of it still in its own queue, and is never woken. */
    @Test
    void nothingUsesAParallelStream() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it makes a stream parallel",
                        call -> call.getTarget().getFullName().matches("java\\.util\\..*\\.parallel(Stream)?\\(\\)")))
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareANameUnlessTheyAreTwinsInTheTwoPuzzles() {
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getSimpleName().isEmpty()
                                && !type.getSimpleName().equals("package-info"))
                        .filter(type -> !type.getName()
                                .matches("solitairebench\\.(patience|pebble)\\.(solvers\\..*|\\w+\\$Following)"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void solversPackagesHoldOnlyTheClassicOnesAndTheirCatalogues() {
        classes()
                .that()
                .resideInAPackage("..solvers")
                .and()
                .areTopLevelClasses()
                .should()
                .haveNameMatching(".*\\.(HashMemo|PackedArray|NineDim|BottomUp|ForkJoin|\\w+Strategies|package-info)")
                .check(CLASSES);
    }

    @Test
    void tunedSolversStayBehindTheirCatalogue() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..solvers", "..tuned..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..tuned..")
                .check(CLASSES);
    }
}
