package fieldbook.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.internal.engine.base.ColorText;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A real window in another process, driven by real events. A {@link Spy} reports from inside. */
public final class Live implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Queue<JsonNode> states = new ConcurrentLinkedQueue<>();
  private final Terminal terminal;
  private final CompletableFuture<Integer> status;

  /** One of these two runs the window. */
  private Process own;

  private SharedProcess shared;

  @SuppressWarnings("JdkObsolete") // One thread writes it, and another reads.
  private final StringBuffer log = new StringBuffer();

  private volatile JsonNode state = new ObjectMapper().createObjectNode();
  private int heard;

  public Live(Terminal terminal, String line) throws IOException, InterruptedException {
    Needs.programs("xdotool");
    this.terminal = terminal.onScreen();
    // A pointer left over the place where the window opens would count as having been seen.
    x("mousemove 1919 1199");
    if (terminal.isAlone()) {
      own =
          terminal
              .java(Spy.ON)
              .builder(terminal.command(line.split(" ")))
              .redirectErrorStream(true)
              .start();
      status = own.onExit().thenApply(Process::exitValue);
      Thread reader = new Thread(() -> own.inputReader(UTF_8).lines().forEach(this::hear));
      reader.setDaemon(true);
      reader.setUncaughtExceptionHandler((thread, closed) -> {});
      reader.start();
    } else {
      shared = SharedProcess.start(terminal, true, List.of(line.split(" ")), byLines(), byLines());
      status = shared.status();
    }
    try {
      says("save it to reload");
      if (line.startsWith("edit")) {
        awaitFocus("Editing .*");
      } else if (line.startsWith("lesson")) {
        awaitFocus("\\w+"); // It may have turned to another sketch already.
      } else {
        awaitFocus();
      }
    } catch (AssertionError e) {
      close();
      throw e;
    }
  }

  /** Gathers pieces of text, and hears each line when it is whole. */
  private Consumer<String> byLines() {
    StringBuilder pending = new StringBuilder();
    return text -> {
      pending.append(text);
      for (int end = pending.indexOf("\n"); end >= 0; end = pending.indexOf("\n")) {
        hear(pending.substring(0, end));
        pending.delete(0, end + 1);
      }
    };
  }

  /** A window's first frame may come before the window manager has given it the keyboard. */
  public void awaitFocus() {
    awaitFocus(log().replaceFirst("(?s).*running \\S*?(\\w+)\\.\\w+; .*", "$1"));
  }

  /** The same for a window whose title matches a pattern. */
  public void awaitFocus(String title) {
    // Openbox goes on naming a dead window as active, and X11 gives its id to the next. So only the
    // server's own focus shows that keys will arrive.
    until(
        "the focus on " + title,
        () -> nameOf("getwindowfocus").matches(title) && nameOf("getactivewindow").matches(title));
  }

  private String nameOf(String window) {
    return assertDoesNotThrow(() -> terminal.run("xdotool", window, "getwindowname")).out().strip();
  }

  private void hear(String line) {
    try {
      if (line.startsWith("{")) {
        state = JSON.readTree(line);
        states.add(state);
      } else {
        log.append(line).append('\n');
      }
    } catch (IOException e) {
      log.append(e);
    }
  }

  public String log() {
    return log.toString();
  }

  public void until(String what, BooleanSupplier done) {
    long end = System.nanoTime() + 60_000_000_000L;
    while (!done.getAsBoolean()) {
      if (System.nanoTime() - end > 0 || status.isDone()) {
        throw new AssertionError("never saw " + what + "\n" + log + state);
      }
      LockSupport.parkNanos(2_000_000);
    }
  }

  /** Waits for some text, later in the output than whatever was last waited for. */
  public void says(String text) {
    until(text, () -> log.indexOf(text, heard) >= 0);
    heard = log.indexOf(text, heard) + text.length();
  }

  /** The state at each frame so far. */
  public List<JsonNode> states() {
    return List.copyOf(states);
  }

  public JsonNode state() {
    return state;
  }

  /** Waits until the text at a JSON pointer is this. */
  public void shows(String pointer, String text) {
    until(pointer + " = " + text, () -> state.at(pointer).asText().equals(text));
  }

  /** The state once all the events sent so far have been handled and drawn. */
  public JsonNode settled() throws IOException, InterruptedException {
    until("a frame", () -> state.has("echoes"));
    int echoes = state.path("echoes").asInt();
    x("key ctrl+F12");
    until("an echo", () -> state.path("echoes").asInt() > echoes);
    long frame = state.path("frame").asLong();
    until("two more frames", () -> state.path("frame").asLong() > frame + 1);
    return state;
  }

  /** The value at a JSON pointer once it has stopped changing, as a camera with momentum does. */
  public JsonNode still(String pointer) throws IOException, InterruptedException {
    JsonNode last = settled().at(pointer);
    for (int tries = 0; !settled().at(pointer).equals(last); tries++) {
      assertThat(tries).as("%s never rests", pointer).isLessThan(200);
      last = state.at(pointer);
    }
    return last;
  }

  /** How many class loaders, threads, callbacks and OpenGL objects there are. */
  public JsonNode census() throws IOException, InterruptedException {
    key("F8");
    return settled().path("census");
  }

  /** Waits until the screen shows this colour at a place in the window. */
  public void showsColor(int x, int y, int color) {
    int[] seen = {0};
    try {
      until(
          ColorText.format(color),
          () -> (seen[0] = assertDoesNotThrow(() -> grab(x, y, 2, 2))[0]) == color);
    } catch (AssertionError never) {
      throw new AssertionError(
          nameOf("getactivewindow") + " shows " + ColorText.format(seen[0]), never);
    }
  }

  /** The same in the window of some title, which need not have the focus. */
  public void showsColorIn(String title, int x, int y, int color) {
    until(
        ColorText.format(color) + " in " + title,
        () -> assertDoesNotThrow(() -> shows(title, x, y, color)));
  }

  /** The window may be in the middle of being replaced. */
  private boolean shows(String title, int x, int y, int color)
      throws IOException, InterruptedException {
    String window =
        terminal
            .run("xdotool", "search", "--onlyvisible", "--name", "^" + title + "$")
            .out()
            .strip();
    return window.matches("\\d+")
        && photograph(window, x, y, 2, 2).status() == 0
        && terminal.pixels("grab.png")[0] == color;
  }

  /** Types some text, with real key events. */
  public void type(String text) throws IOException, InterruptedException {
    terminal.run("xdotool", "type", "--", text).ok();
  }

  /** Waits until the window's place and size, in xdotool's words, hold this pattern. */
  public void lies(String pattern) {
    until(
        pattern,
        () ->
            assertDoesNotThrow(() -> x("getactivewindow getwindowgeometry"))
                .matches("(?s).*" + pattern + ".*"));
  }

  /** Runs xdotool. "@" moves the pointer within the window. */
  public String x(String commands) throws IOException, InterruptedException {
    String line =
        commands.contains("@") ? commands.replace("@", "mousemove --window " + id()) : commands;
    return terminal.run(("xdotool " + line).split(" ")).ok().out().strip();
  }

  public String id() throws IOException, InterruptedException {
    return x("getactivewindow");
  }

  public String key(String keys) throws IOException, InterruptedException {
    return x("key " + keys);
  }

  /** The middle of a row of the panel, as "x y" in the screen's pixels. */
  public String row(String label) throws IOException, InterruptedException {
    JsonNode row = settled().path("rows").path(label);
    assertThat(row.isMissingNode()).as("no row %s in %s", label, state).isFalse();
    return row.asText();
  }

  public void drag(int button, String from, String... through)
      throws IOException, InterruptedException {
    x("@ " + from + " mousedown " + button);
    for (String point : through) {
      x("sleep 0.05 @ " + point);
    }
    x("sleep 0.05 mouseup " + button);
  }

  /** What the screen shows of a part of the window. */
  public int[] grab(int left, int top, int width, int height)
      throws IOException, InterruptedException {
    photograph(id(), left, top, width, height).ok();
    return terminal.pixels("grab.png");
  }

  private Terminal.Result photograph(String window, int left, int top, int width, int height)
      throws IOException, InterruptedException {
    Needs.programs("import", "timeout");
    String part = width + "x" + height + "+" + left + "+" + top;
    // If the window has just gone, import waits for ever for someone to click on another.
    return terminal.run(
        "timeout",
        "8",
        "import",
        "-silent",
        "-window",
        window,
        "-crop",
        part,
        "+repage",
        "PNG24:grab.png");
  }

  public int quit() throws IOException, InterruptedException {
    awaitFocus("\\w+");
    key("Escape");
    assertThat(hasEndedWithin(30)).as(log()).isTrue();
    return status.join();
  }

  private boolean hasEndedWithin(int seconds) {
    return status.copy().completeOnTimeout(null, seconds, TimeUnit.SECONDS).join() != null;
  }

  /**
   * Does what Ctrl-C does: interrupts it and the programs that it has started. It must be alone.
   */
  public void interrupt() throws IOException, InterruptedException {
    for (ProcessHandle child : own.descendants().toList()) {
      terminal.run("sh", "-c", "kill -INT " + child.pid());
    }
    // A test's own process may have been started with interrupts ignored, and would hand that on.
    own.toHandle().destroy();
    assertThat(hasEndedWithin(30)).as(log()).isTrue();
  }

  @Override
  public void close() throws IOException {
    if (own != null) {
      own.destroyForcibly().onExit().join();
      return;
    }
    try {
      if (!status.isDone()) {
        // The window manager's key, which no sketch can take for itself.
        assertDoesNotThrow(() -> key("alt+F4"));
        hasEndedWithin(3);
      }
    } finally {
      shared.release();
    }
  }
}
