package fieldbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An X screen whose pixels can be read straight from memory, so that a window is measured by what
 * it shows, at next to no cost.
 */
final class BenchScreen implements AutoCloseable {
  static final int WIDTH = 1600;

  /** The variable FIELDBOOK can name another version's launcher, to compare with. */
  static final String LAUNCHER =
      System.getenv().getOrDefault("FIELDBOOK", Path.of("fieldbook").toAbsolutePath().toString());

  private static final int HEIGHT = 900;

  final Path folder;

  /** Four bytes for each pixel, row by row. */
  final ByteBuffer pixels;

  private final Process server;
  private final Process manager;
  private final String display;

  BenchScreen(Path folder) throws IOException {
    this.folder = folder;
    String size = WIDTH + "x" + HEIGHT + "x24";
    server =
        new ProcessBuilder(
                "Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder + "", "-screen", "0", size)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
    manager = start(List.of("openbox", "--startup", "echo ready"));
    awaitLine(manager, "ready");
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      long bytes = 4L * WIDTH * HEIGHT; // They come after a header.
      pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
      pixels.order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  Process start(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("DISPLAY", display);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder.redirectErrorStream(true).start();
  }

  static List<String> fieldbook(String line) {
    List<String> command = new ArrayList<>(List.of(LAUNCHER));
    command.addAll(List.of(line.split(" ")));
    return command;
  }

  static void awaitLine(Process process, String start) throws IOException {
    if (process.inputReader(UTF_8).lines().noneMatch(line -> line.startsWith(start))) {
      throw new IOException("a program ended before it said '" + start + "'");
    }
  }

  /** Runs a program to its end, and returns what it has printed. */
  String run(List<String> command) throws IOException {
    Process process = start(command);
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command + " has failed: " + printed);
    }
    return printed;
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Override
  public void close() {
    manager.destroy();
    server.destroy();
  }
}
