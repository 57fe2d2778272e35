package fieldbook.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.cli.CommandServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * A process that runs the commands and windows of many tests, one after another. Starting Java, its
 * compiler and OpenGL takes several times as long as most tests need them for.
 *
 * <p>A process cannot change its current directory, so all of them work in one folder. While a test
 * uses any, its files lie in that folder, and its own folder is a link to it.
 */
public final class SharedProcess {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MOST_IDLE = 5;
  private static final List<SharedProcess> IDLE = new ArrayList<>();
  private static final Path FOLDER =
      assertDoesNotThrow(() -> Files.createTempDirectory("fieldbook"));
  private static int inUse;

  static {
    FOLDER.toFile().deleteOnExit();
  }

  private final List<Object> settings;
  private final Process process;
  private volatile Consumer<String> out = text -> {};
  private volatile Consumer<String> err = text -> {};
  private volatile CompletableFuture<Integer> status = CompletableFuture.completedFuture(0);
  private Path testFolder;

  private SharedProcess(Terminal terminal, List<Object> settings) throws IOException {
    this.settings = settings;
    Terminal own = terminal.in(FOLDER).with("HOME", QuickJava.FOLDER.toString()).java(Spy.ON);
    List<String> command = (Screen.isAvailable() ? own.onScreen() : own).command();
    command.set(command.size() - 1, CommandServer.class.getName());
    process = own.builder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    Thread reader = new Thread(this::listen);
    reader.setDaemon(true);
    reader.start();
  }

  private void listen() {
    try {
      for (String line = process.inputReader(UTF_8).readLine();
          line != null;
          line = process.inputReader(UTF_8).readLine()) {
        String[] pair = JSON.readValue(line, String[].class);
        switch (pair[0]) {
          case "out" -> out.accept(pair[1]);
          case "err" -> err.accept(pair[1]);
          default -> status.complete(Integer.parseInt(pair[1]));
        }
      }
      status.complete(process.onExit().join().exitValue());
    } catch (IOException e) {
      status.completeExceptionally(e);
    }
  }

  /**
   * Starts a command in a process with this terminal's settings. Call {@link #release} after.
   * Windows get processes of their own, because a render makes its Java headless for good.
   */
  static synchronized SharedProcess start(
      Terminal terminal,
      boolean opensWindow,
      List<String> args,
      Consumer<String> out,
      Consumer<String> err)
      throws IOException {
    List<Object> settings = List.of(terminal.settings(), opensWindow);
    IDLE.removeIf(idle -> !idle.process.isAlive());
    SharedProcess shared =
        IDLE.stream()
            .filter(idle -> idle.settings.equals(settings))
            .reduce((older, newer) -> newer)
            .orElse(null);
    IDLE.remove(shared);
    shared = shared != null ? shared : new SharedProcess(terminal, settings);
    shared.testFolder = terminal.folder();
    if (inUse++ == 0) {
      moveAll(shared.testFolder, FOLDER);
      Files.delete(shared.testFolder);
      Files.createSymbolicLink(shared.testFolder, FOLDER);
    }
    shared.out = out;
    shared.err = err;
    shared.status = new CompletableFuture<>();
    shared.process.outputWriter(UTF_8).append(JSON.writeValueAsString(args)).append('\n').flush();
    return shared;
  }

  /** The command's exit status, once it has ended. */
  CompletableFuture<Integer> status() {
    return status;
  }

  /** Gives the test its folder back. A process whose command has not ended is killed. */
  void release() throws IOException {
    if (!status.isDone() || status.isCompletedExceptionally()) {
      process.destroyForcibly().onExit().join();
    }
    synchronized (SharedProcess.class) {
      IDLE.add(this);
      if (IDLE.size() > MOST_IDLE) {
        IDLE.remove(0).process.destroyForcibly();
      }
      if (--inUse == 0) {
        Files.delete(testFolder);
        moveAll(FOLDER, Files.createDirectory(testFolder));
      }
    }
  }

  private static void moveAll(Path from, Path to) throws IOException {
    for (String name : from.toFile().list()) {
      Files.move(from.resolve(name), to.resolve(name));
    }
  }
}
