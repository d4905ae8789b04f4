package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import solitairebench.report.document.Style;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/** The command line. */
@Command(
        name = "solitaire-bench",
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        usageHelpWidth = Style.COLUMNS,
        description = "Measures the ways to write a memoised search: on two puzzles, or on a recurrence of your own.",
        footerHeading = "%nExamples (each command has its own --help):%n",
        footer = {
            "  solitaire-bench bench --preset quick",
            "  solitaire-bench bench --recurrence Wildcard.java --recurrence Inputs.java",
            "  solitaire-bench solve patience deals.txt",
            "  solitaire-bench report results/reference --out charts",
            "  solitaire-bench choose --workload dense --max-memory 64m",
            "",
            "Exit codes: 0 success; 1 a failed check, a regression or nothing fits; 2 bad usage or input."
        })
final class Commands {

    /** What every command does once its options are set. */
    interface Action {
        int run(InputStream stdin, Output output);
    }

    private static final List<String> NAMES =
            List.of("list", "solve", "generate", "verify", "bench", "report", "compare", "choose");

    private Commands() {}

    private static Action named(String name) {
        return switch (name) {
            case "list" -> new ListCommand();
            case "solve" -> new SolveCommand();
            case "generate" -> new GenerateCommand();
            case "verify" -> new VerifyCommand();
            case "bench" -> new BenchCommand();
            case "report" -> new ReportCommand();
            case "compare" -> new CompareCommand();
            default -> new ChooseCommand();
        };
    }

    static int run(String[] args, InputStream stdin, Output output) {
        List<CommandLine> invoked = parsed(args);
        CommandLine command = invoked.get(invoked.size() - 1);
        if (invoked.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            String version = Commands.class.getPackage().getImplementationVersion();
            output.print("solitaire-bench " + Objects.requireNonNullElse(version, "(not packaged)") + "\n");
        } else if (invoked.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            output.print(command.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else if (command.getCommand() instanceof Action action) {
            return action.run(stdin, output);
        } else {
            command.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(output::tell);
            return Exit.BAD_INPUT;
        }
        return Exit.OK;
    }

    /** The program, and the command if one is named. */
    static List<CommandLine> parsed(String... args) {
        try {
            // No option has such a type, and picocli would load them all.
            System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
            var program = new CommandLine(new Commands());
            // Building all eight would take longer than solving a deal.
            for (String name : args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES) {
                program.addSubcommand(named(name));
            }
            return program.setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .registerConverter(Path.class, Commands::pathOf)
                    .parseArgs(args)
                    .asCommandLineList();
        } catch (ParameterException e) {
            if (e.getCause() instanceof BadInputException badName) {
                throw badName;
            }
            CommandLine command = e.getCommandLine();
            if (command.getParent() == null && !args[0].startsWith("-")) {
                throw BadInputException.unknown(
                        "command", args[0], command.getSubcommands().keySet());
            }
            throw new BadInputException(String.valueOf(e.getMessage()).replace('\n', ' ') + " (see "
                    + command.getCommandSpec().qualifiedName() + " --help)");
        }
    }

    /** In the C locale, Java cannot name a file with letters outside ASCII. */
    private static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            boolean ascii = name.chars().allMatch(c -> c < 128);
            throw new BadInputException(name + ": "
                    + (ascii
                            ? "not a valid file name: " + e.getReason()
                            : "the locale's encoding, " + System.getProperty("sun.jnu.encoding")
                                    + ", cannot spell this name; set LC_ALL=C.UTF-8"));
        }
    }
}
