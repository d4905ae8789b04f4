package solitairebench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("solitairebench");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            text                   | text                                                 | org.mozilla..
            strategy               | text                                                 | java..
            search                 | strategy                                             | java..
            patience               | text strategy                                        | java..
            pebble                 | text strategy                                        | java..
            patience.solvers       | strategy search patience patience.solvers.sweep      | it.unimi..
            patience.solvers.sweep | strategy search patience                             | java..
            pebble.solvers         | strategy search pebble                               | it.unimi..
            verify                 | text strategy search patience pebble                 | it.unimi..
            suite                  | text strategy search patience.. pebble.. verify      | javax.tools
            results                | text                                                 | com.fasterxml..
            results.jmh            | text results                                         | de.siegmar.. com.fasterxml..
            analysis               | text results                                         | org.apache.commons.math3..
            report                 | text results analysis report.charts                  | de.siegmar.. com.fasterxml.. com.samskivert..
            report.charts          | text analysis                                        | org.jfree.. org.apache.batik.. javax.. org.w3c..
            bench.child            | text strategy search suite verify results            | org.openjdk.jmh.. com.sun.management jdk.jfr
            bench.plan             | text strategy suite verify results bench.child       | org.openjdk.jmh.. com.sun.management jdk.jfr
            bench.record           | text results bench.child bench.plan                  | org.openjdk.jmh..
            bench.schedule         | results bench.child bench.plan bench.record          | java..
            bench.measure          | text strategy suite verify results bench.child bench.plan bench.record bench.schedule | org.openjdk.jmh.. com.sun.management javax.management jdk.jfr.. one.convert
            bench                  | text patience suite results bench..                          | org.openjdk.jmh..
            """)
    void packageUsesOnly(String name, String ownPackages, String libraries) {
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
    void solversStayBehindTheirCatalogue() {
        noClasses()
                .that()
                .resideInAPackage("..solvers..")
                .and()
                .doNotHaveSimpleName("Sweep")
                .and()
                .areTopLevelClasses()
                .and()
                .haveSimpleNameNotEndingWith("Strategies")
                .should()
                .bePublic()
                .check(CLASSES);
    }
}
