package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.base.Workers;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PVector;

/** Counts the lines that one draw() runs, and stops it at one of them. Traced code calls this. */
public final class LineCounter {
  /** Carries a draw() off the stack. An Error, so that the sketch does not catch it. */
  public static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  /** The lines past this many are counted, and not listed. */
  public static final int MOST_LINES = 30_000_000;

  private static final int LINE_BITS = 20;
  private static @Nullable LineCounter active;

  /** Each line that has run, in order, as {@link #place} gives it; if that was asked for. */
  public final GrowingInts lines = new GrowingInts();

  /** The calls that a replay has come to and left out. */
  public final Set<String> leftOut = Collections.synchronizedSet(new LinkedHashSet<>());

  private final Thread thread = Thread.currentThread();
  private final PApplet sketch;
  private final int only;
  private final long stopAt;
  private long count;
  private int[] pixelsShown = new int[0];
  private @Nullable Map<String, Object> variables;

  /**
   * A counter for this thread, which {@link #start} sets going.
   *
   * @param only the one place to count, or -1 for all
   * @param stopAt the count at which to stop, before that line runs; 0 lists every line instead
   */
  public LineCounter(PApplet sketch, int only, long stopAt) {
    this.sketch = sketch;
    this.only = only;
    this.stopAt = stopAt;
    notePixels();
  }

  public void start() {
    active = this;
  }

  public static void end() {
    active = null;
  }

  /** A line of one of a build's sources, as one number. */
  public static int place(int source, int line) {
    return source << LINE_BITS | line;
  }

  public static int source(int place) {
    return place >> LINE_BITS;
  }

  public static int line(int place) {
    return place & (1 << LINE_BITS) - 1;
  }

  /** Returns whether to stop here. Fields and forces run in any order, and so do not count. */
  public static boolean reaches(int place) {
    LineCounter counter = active;
    if (counter == null || Thread.currentThread() != counter.thread || Workers.isInTask()) {
      return false;
    }
    if (counter.stopAt == 0 && counter.count < MOST_LINES) {
      counter.lines.add(place);
    }
    // Once stopped, it stops again in whatever catch or finally it comes to.
    return counter.variables != null
        || ((counter.only < 0 || counter.only == place) && ++counter.count == counter.stopAt);
  }

  /** {@code names} has a space after each. Returns what to throw. */
  public static Error stop(String names, @Nullable Object[] values) {
    LineCounter counter = Objects.requireNonNull(active);
    if (counter.variables == null) {
      Map<String, Object> variables = new LinkedHashMap<>();
      String[] each = names.split(" ", -1);
      IntStream.range(0, values.length).forEach(i -> variables.put(each[i], shown(values[i])));
      counter.variables = variables;
    }
    return new Stop();
  }

  /** The sketch's own toString() is not called, since it might do anything. */
  private static Object shown(@Nullable Object value) {
    if (value instanceof Number || value instanceof Boolean || value instanceof String) {
      return value;
    } else if (value instanceof PVector vector) {
      return List.of(vector.x, vector.y, vector.z);
    } else if (value == null || value instanceof Character || value instanceof Enum<?>) {
      return value instanceof Enum<?> constant ? constant.name() : String.valueOf(value);
    }
    String type = value.getClass().isHidden() ? "lambda" : value.getClass().getSimpleName();
    if (value.getClass().isArray()) {
      return type.replaceFirst("\\[", "[" + Array.getLength(value));
    }
    return value instanceof Collection<?> items ? type + " of " + items.size() : type;
  }

  /** Stands where a call has been taken out. */
  public static void leavesOut(String call) {
    LineCounter counter = active;
    if (counter != null) {
      counter.leftOut.add(call);
    }
  }

  /** Follows each loadPixels() and updatePixels(), after which the canvas and pixels[] agree. */
  public static void pixelsAgree() {
    LineCounter counter = active;
    if (counter != null && counter.stopAt > 0) {
      counter.notePixels();
    }
  }

  private void notePixels() {
    pixelsShown = sketch.pixels == null ? new int[0] : sketch.pixels.clone();
  }

  public long count() {
    return count;
  }

  /** The local variables where it stopped; empty if it has not. */
  public Optional<Map<String, Object>> variables() {
    return Optional.ofNullable(variables);
  }

  /**
   * Puts on the canvas what a stopped draw() had begun: a half-filled pixels[], and an open shape.
   */
  public void showUnfinished() {
    if (sketch.pixels != null && !Arrays.equals(sketch.pixels, pixelsShown)) {
      sketch.g.pixels = sketch.pixels;
      sketch.updatePixels();
    }
    if (!Integer.valueOf(0).equals(Reflect.get(PGraphics.class, sketch.g, "shape"))) {
      try {
        sketch.endShape();
      } catch (RuntimeException e) {
        // It has too few vertices to draw.
      }
    }
  }
}
