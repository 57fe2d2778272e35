package fieldbook.cli;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.host.run.Display;
import fieldbook.internal.host.run.GlContext;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Starts Fieldbook again in another process: for the gallery, the class archive, and under Xvfb.
 */
final class Relaunch {
  static final String OWN_CLASS_PATH = "fieldbook.ownClassPath";
  private static final String AGAIN = "fieldbook.again";

  private Relaunch() {}

  /** This Java with its options, some more, and Fieldbook's class path. */
  static List<String> java(List<String> prefix, List<String> options) {
    List<String> command = new ArrayList<>(prefix);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(options);
    command.addAll(
        List.of("-cp", System.getProperty(OWN_CLASS_PATH, System.getProperty("java.class.path"))));
    return command;
  }

  static ProcessBuilder command(List<String> prefix, List<String> args) {
    List<String> command =
        java(prefix, prefix.isEmpty() ? List.of() : List.of("-D" + AGAIN + "=true"));
    command.add(Boot.class.getName());
    command.addAll(args);
    return new ProcessBuilder(command).inheritIO();
  }

  /** Prints a warning, unless the process that started this one has printed it already. */
  static void warnOnce(String text) {
    if (!Boolean.getBoolean(AGAIN)) {
      System.err.println("fieldbook: warning: " + text);
    }
  }

  /** Runs the same command on a virtual display, and returns its exit status. */
  static int underXvfb(List<String> args, GlContext.Unavailable reason)
      throws IOException, InterruptedException {
    Optional<Path> xvfb =
        Programs.find("xvfb-run").filter(program -> Display.isX11() && !Boolean.getBoolean(AGAIN));
    if (xvfb.isEmpty()) {
      throw new Failure(reason.withCure(), reason);
    }
    // Runs side by side would race for the same free display number, so each starts from its own.
    String number = "--server-num=" + (100 + ProcessHandle.current().pid() % 20_000);
    Process child =
        command(
                List.of(xvfb.get().toString(), "-a", number, "-s", "-screen 0 640x480x24 -noreset"),
                args)
            .start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  child
                      .descendants()
                      .filter(process -> process.info().command().orElse("").endsWith("java"))
                      .forEach(ProcessHandle::destroy);
                  child.onExit().join();
                }));
    return child.waitFor();
  }
}
