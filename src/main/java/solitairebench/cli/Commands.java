package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import solitairebench.report.Style;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

/** Parses a command line. It builds only the command invoked, as reading annotations is most of a short run. */
@Command(
        name = "solitaire-bench",
        description = "Benchmarks and compares solvers for Double Patience and Pebble Solitaire.",
        footerHeading = "%nExamples (each command has its own --help):%n",
        footer = {
            "  solitaire-bench bench --preset quick",
            "  solitaire-bench solve patience deals.txt",
            "  solitaire-bench report results/reference --out charts",
            "  solitaire-bench choose --workload dense --max-memory 64m",
            "",
            "Exit codes: 0 success; 1 a failed check, a regression or nothing fits; 2 bad usage or input."
        })
final class Commands {
    private static final List<String> NAMES =
            List.of("list", "solve", "generate", "verify", "bench", "report", "compare", "choose");

    /** What every command does once its options are set. */
    interface Action {
        int run(InputStream stdin, Output output);
    }

    private Commands() {}

    static int run(String[] args, InputStream stdin, Output output) {
        boolean named = args.length > 0 && NAMES.contains(args[0]);
        CommandLine parser = named ? parserOf(args[0]) : overview();
        try {
            if (!named && args.length > 0 && !args[0].startsWith("-")) {
                throw Suite.unknown("command", args[0], NAMES);
            }
            parser.registerConverter(Path.class, Solving::pathOf);
            parser.parseArgs(named ? Arrays.copyOfRange(args, 1, args.length) : args);
        } catch (ParameterException e) {
            if (e.getCause() instanceof BadInputException badName) {
                throw badName;
            }
            String help = parser.getCommandName() + " --help";
            throw new BadInputException(String.valueOf(e.getMessage()).replace('\n', ' ') + " (see " + help + ")");
        }
        if (parser.isVersionHelpRequested()) {
            String version = Commands.class.getPackage().getImplementationVersion();
            output.print("solitaire-bench " + Objects.requireNonNullElse(version, "(not packaged)") + "\n");
        } else if (parser.isUsageHelpRequested()) {
            output.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else if (named) {
            return parser.<Action>getCommand().run(stdin, output);
        } else {
            parser.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(output::tell);
            return Exit.BAD_INPUT;
        }
        return Exit.OK;
    }

    private static CommandLine overview() {
        var overview = new CommandLine(new Commands());
        NAMES.forEach(name -> overview.addSubcommand(name, new CommandLine(actionOf(name))));
        return configured(overview);
    }

    private static CommandLine parserOf(String name) {
        return configured(new CommandLine(actionOf(name)).setCommandName("solitaire-bench " + name));
    }

    private static CommandLine configured(CommandLine parser) {
        parser.getCommandSpec()
                .mixinStandardHelpOptions(true)
                .usageMessage()
                .sortOptions(false)
                .width(Style.COLUMNS);
        return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static Action actionOf(String name) {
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
}
