package solitairebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solitairebench.suite.Suite;

class UsageTest {
    @ParameterizedTest
    @ValueSource(strings = {"list", "solve", "generate", "verify", "bench", "report", "compare", "choose"})
    void helpHasAnExample(String command) {
        assertThat(Cli.run(command, "--help").ok()).contains("Example", "  solitaire-bench " + command);
        assertThat(Cli.run("--help").ok()).contains("  " + command + " ");
    }

    @Test
    void versionNamesTheProgram() {
        assertThat(Cli.run("--version").ok()).startsWith("solitaire-bench ");
    }

    @Test
    void listShowsEveryStrategy() {
        String listing = Cli.run("list").ok();
        assertThat(listing.lines()).allMatch(line -> line.length() <= 80);
        Suite.all()
                .forEach(suite -> assertThat(listing).contains(suite.catalogue().ids()));
    }

    @Test
    void seedDecidesWhatIsGenerated() {
        String boards = Cli.run("generate pebble --workload judge-23 --count 3 --seed 5")
                .ok();
        assertThat(boards)
                .matches("3\n([o-]{23}\n){3}")
                .isEqualTo(Cli.run("generate pebble --workload judge-23 --count 3 --seed 5")
                        .ok())
                .isNotEqualTo(Cli.run("generate pebble --workload judge-23 --count 3 --seed 6")
                        .ok());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            frobnicate                           | unknown command 'frobnicate'
            solve chess                          | unknown puzzle 'chess'; choose from patience, pebble
            solve patience --strategy magic      | unknown patience strategy 'magic'; choose from sweep
            solve patience no-such-file          | no-such-file: no such file
            solve patience src                   | src: is a folder
            solve patience --piles 17            | --piles must be from 1 to 16
            solve pebble --exact                 | --exact applies only to patience
            solve pebble --threads 0             | --threads must be from 1
            generate patience --workload x       | unknown patience workload 'x'
            bench --preset eternal               | --preset
            bench --input deals.txt              | --input needs --puzzle
            bench --strategy magic               | unknown strategy 'magic'
            bench --strategy sweep,automaton --workload random | the strategy automaton runs on none of those workloads
            bench --strategy sweep --workload random,long      | none of those strategies runs on the workload long
            bench --time soon                    | --time is a duration
            bench --strict                       | --against, which is missing
            bench --against pom.xml              | not a readable jar
            bench --jvm fast                     | --jvm is a label
            verify --strategy magic              | unknown strategy 'magic'
            report pom.xml --pattern x           | needs a group
            bench -- -f 0                        | -f must be at least 1
            bench -- -rff out.csv                | use --out
            bench -- -pworkload=hard             | not -p
            bench -- --p=size=1                  | not -p
            bench -- -foe false                  | -foe must be true
            list --plugin pom.xml                | pom.xml: not a readable jar
            report no-such-file                  | no-such-file: no such file
            report src                           | not a run folder
            choose --workload input              | pass --puzzle
            choose --workload magic              | unknown workload 'magic'
            compare a b --threshold lots         | --threshold is a percentage
            choose --puzzle pebble --workload long --max-memory big | --max-memory is a size
            """)
    void badUsageNamesItsCause(String arguments, String cause) {
        Cli.run(arguments).refused(cause);
    }
}
