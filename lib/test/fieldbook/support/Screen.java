package fieldbook.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * The display for window tests: an Xvfb of their own if there is one to be had, or else the user's.
 */
public final class Screen {
  private static String name;

  private Screen() {}

  public static boolean isAvailable() {
    return Programs.find("Xvfb").isPresent() && Programs.find("openbox").isPresent();
  }

  public static synchronized String name() {
    if (name == null && Programs.find("Xvfb").isEmpty()) {
      name = System.getenv("DISPLAY");
    }
    if (name == null) {
      Needs.programs("Xvfb", "openbox");
      try {
        Process server =
            start(
                new ProcessBuilder(
                    "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"));
        name = ":" + server.inputReader(UTF_8).readLine();
        ProcessBuilder manager = new ProcessBuilder("openbox", "--startup", "echo ready");
        manager.environment().put("DISPLAY", name);
        assertThat(start(manager).inputReader(UTF_8).lines().filter("ready"::equals).findFirst())
            .isPresent();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return name;
  }

  private static Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    return process;
  }
}
