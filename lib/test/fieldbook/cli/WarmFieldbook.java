package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.support.Screen;
import fieldbook.support.Terminal;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * One process that runs many commands, for tests that need no process of their own. Starting Java
 * and OpenGL takes several times as long as a small render.
 */
public final class WarmFieldbook {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static Process process;
  private static Path folder;

  private WarmFieldbook() {}

  /** The other process: a command to a line in, and how it ended to a line out. */
  public static void main(String[] args) throws IOException {
    PrintStream answers = System.out;
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      System.setOut(new PrintStream(out, true, UTF_8));
      System.setErr(new PrintStream(err, true, UTF_8));
      int status = Main.execute(JSON.readValue(line, String[].class));
      answers.println(
          JSON.writeValueAsString(
              new Terminal.Result(status, out.toString(UTF_8), err.toString(UTF_8))));
    }
    Runtime.getRuntime().halt(0);
  }

  /** A process cannot change its folder, so a test's files are moved there and back. */
  public static synchronized Terminal.Result run(Path home, List<String> args) throws IOException {
    if (process == null || !process.isAlive()) {
      folder = Files.createTempDirectory("fieldbook");
      folder.toFile().deleteOnExit();
      Terminal terminal =
          new Terminal(folder).with("HOME", Terminal.HOME.resolve("target/quick-java").toString());
      List<String> command = (Screen.isAvailable() ? terminal.onScreen() : terminal).command();
      command.set(command.size() - 1, WarmFieldbook.class.getName());
      process = terminal.builder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }
    moveAll(home, folder);
    try {
      process.outputWriter(UTF_8).append(JSON.writeValueAsString(args)).append('\n').flush();
      String answer =
          CompletableFuture.supplyAsync(
                  () -> assertDoesNotThrow(() -> process.inputReader(UTF_8).readLine()))
              .orTimeout(3, TimeUnit.MINUTES)
              .join();
      return JSON.readValue(answer, Terminal.Result.class);
    } catch (RuntimeException e) {
      process.destroyForcibly().onExit().join();
      throw e;
    } finally {
      moveAll(folder, home);
    }
  }

  private static void moveAll(Path from, Path to) throws IOException {
    for (String name : from.toFile().list()) {
      Files.move(from.resolve(name), to.resolve(name));
    }
  }
}
