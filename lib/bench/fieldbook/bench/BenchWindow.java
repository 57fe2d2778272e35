package fieldbook.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;

/** A running sketch of 1280×720, as its user sees it. */
final class BenchWindow implements AutoCloseable {
  private static final long LOOK_NANOS = 2_000_000;

  private final BenchScreen screen;
  private final Process process;
  private final long started;
  private final long firstPicture;
  private final String id;
  private final int left;
  private final int top;

  /** Returns once the command has said that its first picture is there. */
  BenchWindow(BenchScreen screen, List<String> command) throws IOException, InterruptedException {
    this.screen = screen;
    started = System.nanoTime();
    process = screen.start(command);
    BenchScreen.awaitLine(process, "running");
    firstPicture = System.nanoTime();
    Thread.sleep(300);
    id = xdotool("getactivewindow").strip();
    String[] corner = xdotool("@ 0 0 getmouselocation").split("[: ]", -1);
    left = Integer.parseInt(corner[1]);
    top = Integer.parseInt(corner[3]);
    xdotool("mousemove 0 0");
  }

  /** "@" moves the pointer within the window. */
  String xdotool(String line) throws IOException {
    return screen.run(xdotoolCommand(line));
  }

  /** The same, while the caller goes on. */
  Process startXdotool(String line) throws IOException {
    return screen.start(xdotoolCommand(line));
  }

  private List<String> xdotoolCommand(String line) {
    return List.of(("xdotool " + line.replace("@", "mousemove --window " + id)).split(" "));
  }

  /** Waits until so many seconds after the command was given. */
  void sleepUntil(double seconds) throws InterruptedException {
    Thread.sleep(Math.max(0, (long) (1000 * seconds - (System.nanoTime() - started) / 1e6)));
  }

  double secondsSinceFirstPicture() {
    return (System.nanoTime() - firstPicture) / 1e9;
  }

  int color(int x, int y) {
    return screen.pixels.getInt(4 * ((top + y) * BenchScreen.WIDTH + left + x));
  }

  /** Of some rows of the picture's right half, clear of the panel, the code and the status line. */
  long checksum() {
    CRC32C sum = new CRC32C();
    for (int y = 150; y < 640; y += 35) {
      sum.update(screen.pixels.slice(4 * ((top + y) * BenchScreen.WIDTH + left + 640), 4 * 600));
    }
    return sum.getValue();
  }

  /** Returns the milliseconds that it has waited. */
  double await(BooleanSupplier done) {
    long start = System.nanoTime();
    while (!done.getAsBoolean()) {
      if (System.nanoTime() - start > 30_000_000_000L) {
        throw new IllegalStateException("the window never showed what was expected");
      }
      LockSupport.parkNanos(LOOK_NANOS);
    }
    return (System.nanoTime() - start) / 1e6;
  }

  /** When each new picture came, in seconds from now. One caught half copied is not counted. */
  List<Double> watch(double seconds) {
    List<Double> times = new ArrayList<>();
    long start = System.nanoTime();
    long counted = checksum();
    long last = counted;
    for (double now = 0; now < seconds; now = (System.nanoTime() - start) / 1e9) {
      long sum = checksum();
      if (sum == last && sum != counted) {
        times.add(now);
        counted = sum;
      }
      last = sum;
      LockSupport.parkNanos(LOOK_NANOS);
    }
    return times;
  }

  double picturesASecond(double seconds) {
    return watch(seconds).size() / seconds;
  }

  /** The share of one core that it uses over the next so many seconds. */
  double processorShare(double seconds) throws InterruptedException {
    long before = processorNanos();
    Thread.sleep((long) (1000 * seconds));
    return (processorNanos() - before) / 1e9 / seconds;
  }

  private long processorNanos() {
    return process.info().totalCpuDuration().orElseThrow().toNanos();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
