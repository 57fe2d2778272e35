package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.teaching.lesson.Readings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a {@link Probe} has found.
 *
 * @param kind RIGHT if it ran to its end; else {@code fault} says why not
 * @param parameters the values that the sketch's parameters were given
 */
record Outcome(
    Verdict.Kind kind,
    String fault,
    Map<String, String> parameters,
    List<double[]> inputs,
    List<Object> values,
    List<Effect> effects,
    List<Moment> moments,
    double seconds) {
  /**
   * What a method's calls have left in one argument or field.
   *
   * @param firstChange an index into {@code after}; -1 if no call changed it
   * @param after its value after each call, or for a large field only after the last
   */
  record Effect(String name, int firstChange, List<Object> after) {
    Effect {
      if (firstChange >= after.size()) {
        throw new IllegalArgumentException("there is no such call");
      }
    }

    boolean changes() {
      return firstChange >= 0;
    }
  }

  /** A run at one time. With no picture, it has no pixels. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared as a whole.
  record Moment(double time, Map<String, Double> readings, int width, int[] pixels) {
    Picture picture() {
      Picture picture = new Picture(width, pixels.length / Math.max(1, width));
      System.arraycopy(pixels, 0, picture.pixels(), 0, pixels.length);
      return picture;
    }

    Readings asReadings() {
      Readings all = new Readings(new LinkedHashMap<>());
      readings.forEach((name, value) -> all.byName().put(name, value::doubleValue));
      return all;
    }
  }

  /** The fault of a sketch that needs OpenGL where there is none. */
  static final String NO_DISPLAY = "there is no display with OpenGL";

  static Outcome failed(Verdict.Kind kind, String fault) {
    return new Outcome(kind, fault, Map.of(), List.of(), List.of(), List.of(), List.of(), 0);
  }

  boolean ran() {
    return kind == Verdict.Kind.RIGHT;
  }

  boolean endsTheJob() {
    return kind == Verdict.Kind.TIMED_OUT || kind == Verdict.Kind.FORBIDDEN;
  }

  Moment last() {
    return moments.get(moments.size() - 1);
  }
}
