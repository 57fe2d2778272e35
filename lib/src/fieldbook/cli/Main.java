package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.ShutdownTasks;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.host.run.Preloader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. Results go to standard output, and messages to standard error. */
@Command(
    name = "fieldbook",
    description =
        "Metaballs, lights, particles, ripples and marching cubes, in Processing.%nWith no command, opens the gallery.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main implements Callable<Integer> {
  private static final int WRONG_CALL = 2;
  private static final int FAILED = 1;
  private static final List<Class<?>> COMMANDS =
      List.of(
          ListCommand.class,
          RunCommand.class,
          EditCommand.class,
          RenderCommand.class,
          MeshCommand.class,
          BenchCommand.class,
          LessonCommand.class,
          CheckCommand.class,
          NewCommand.class,
          InstallCommand.class,
          DoctorCommand.class,
          HelpCommand.class);

  /** Supplies --version. */
  static final class Version implements CommandLine.IVersionProvider {
    static String number() {
      try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        return new String(in.readAllBytes(), UTF_8).strip();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public String[] getVersion() {
      return new String[] {"Fieldbook " + number()};
    }
  }

  private Main() {}

  public static void main(String[] args) {
    // So that no library, and no sketch, writes a decimal comma into an export.
    Locale.setDefault(Locale.US);
    // After Ctrl-C, JOGL would complain of its windows and threads as they are torn down.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> System.setErr(new PrintStream(OutputStream.nullOutputStream()))));
    if (args.length > 1 && args[0].matches("run|edit")) {
      Preloader.begin(args[1]);
    }
    int status;
    try {
      status = execute(args);
    } catch (OutOfMemoryError e) {
      status =
          report(
              "out of memory; use smaller settings, or give Java more with JAVA_OPTS=-Xmx8g",
              FAILED);
    }
    if (System.out.checkError() && status == 0) {
      status =
          report(
              "cannot write the results to standard output; is its disk full, or its pipe closed?",
              FAILED);
    }
    ShutdownTasks.runAll();
    // Halting skips JOGL's shutdown hook, which would print lines about X11.
    Runtime.getRuntime().halt(status);
  }

  static int execute(String[] args) {
    // The commonest command has no options to read, and picocli would take a sixth of its start.
    return args.length == 2 && args[0].equals("run") && !args[1].startsWith("-")
        ? run(args)
        : parseAndExecute(args);
  }

  private static int run(String[] args) {
    RunCommand command = new RunCommand();
    command.options.target = args[1];
    try {
      return command.call();
    } catch (InterruptedException | RuntimeException thrown) {
      return failed(args, thrown);
    }
  }

  private static int failed(String[] args, Exception thrown) {
    try {
      return thrown instanceof GlContext.Unavailable missing
          ? Relaunch.underXvfb(List.of(args), missing)
          : report(thrown);
    } catch (Failure | IOException | InterruptedException e) {
      return report(e);
    }
  }

  private static int parseAndExecute(String[] args) {
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    CommandLine line = new CommandLine(new Main());
    // Reading a command's options takes a while, so only the one that is named is read.
    // The help tells of them all.
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                command ->
                    args.length > 0
                        && command
                            .getSimpleName()
                            .toLowerCase(Locale.ROOT)
                            .equals(args[0] + "command"))
            .toList();
    (named.isEmpty() || named.contains(HelpCommand.class) ? COMMANDS : named)
        .forEach(line::addSubcommand);
    line.getCommandSpec()
        .usageMessage()
        .footer(
            "%nTo learn about one command, type: fieldbook help render",
            "To look up a class or a method, type: fieldbook help Stage.show");
    line.setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setAllowOptionsAsOptionParameters(true);
    line.setAllowSubcommandsAsOptionParameters(true).setOverwrittenOptionsAllowed(true);
    line.setParameterExceptionHandler((wrong, given) -> report(explain(wrong), WRONG_CALL));
    line.setExecutionExceptionHandler((thrown, command, parsed) -> failed(args, thrown));
    return line.execute(args);
  }

  private static String explain(CommandLine.ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-")) {
        return Words.unknown(
            "option",
            word,
            command.getCommandSpec().options().stream()
                .map(option -> option.longestName())
                .toList());
      } else if (command.getParent() == null) {
        Optional<String> sketch =
            Words.find(word, Sketchbook.all().stream().map(Sketch::name).toList());
        return sketch
            .map(name -> "to open " + name + ", type: fieldbook run " + name)
            .orElse(Words.unknown("command", word, command.getSubcommands().keySet()));
      }
    }
    return wrong.getMessage() + "; see '" + command.getCommandSpec().qualifiedName() + " --help'";
  }

  private static int report(Exception thrown) {
    if (System.getenv("FIELDBOOK_DEBUG") != null) {
      thrown.printStackTrace();
    }
    Throwable reason =
        thrown instanceof SketchError
                && (thrown.getCause() instanceof BadInput || thrown.getCause() instanceof Failure)
            ? thrown.getCause()
            : thrown;
    boolean bad = reason instanceof BadInput || reason instanceof InvalidPathException;
    boolean worded = bad || reason instanceof Failure || reason instanceof SketchError;
    return report(
        worded
            ? String.valueOf(reason.getMessage())
            : "this should not have happened: " + reason + "; set FIELDBOOK_DEBUG=1 to see where",
        bad ? WRONG_CALL : FAILED);
  }

  private static int report(String message, int status) {
    System.err.println("fieldbook: " + message);
    return status;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    return Gallery.open();
  }
}
