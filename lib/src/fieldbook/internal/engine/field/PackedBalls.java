package fieldbook.internal.engine.field;

import fieldbook.base.Colors;
import fieldbook.field.Ball;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The plain round balls of a field with a built-in falloff, packed for the batch kernels. */
final class PackedBalls {
  static final int X = 0;
  static final int Y = 1;
  static final int Z = 2;

  /** The falloff's numerator, with the ball's sign. */
  static final int STRENGTH = 3;

  /** 1 / 4r², for the compact falloff. */
  static final int FADE = 4;

  static final int RED = 5;
  static final int GREEN = 6;
  static final int BLUE = 7;
  static final int STRIDE = 8;

  StandardFalloff falloff = StandardFalloff.INVERSE_SQUARE;
  float[] data = new float[16 * STRIDE];
  int end;

  /** The largest coordinate of any ball, which says how coarse rounding can get. */
  float farthest;

  /** Goes up with every change. */
  long version;

  final ReachIndex index = new ReachIndex();

  int count() {
    return end / STRIDE;
  }

  /** Where each of so many balls starts in the data. */
  static int[] starts(int count) {
    return IntStream.range(0, count).map(ball -> ball * STRIDE).toArray();
  }

  /** How many longs hold a bit for each ball. */
  int words() {
    return (count() + 63) / 64;
  }

  void clear(StandardFalloff falloff) {
    this.falloff = falloff;
    end = 0;
    farthest = 0;
    version++;
  }

  void add(Ball ball, int color) {
    if (end == data.length) {
      data = Arrays.copyOf(data, 2 * end);
    }
    float strength =
        switch (falloff) {
          case INVERSE, DIAMOND -> ball.r;
          case INVERSE_SQUARE -> ball.r * ball.r;
          case COMPACT -> 16f / 9 / 4; // A quarter, since twicePositive is squared.
        };
    data[end + X] = (float) ball.x;
    data[end + Y] = (float) ball.y;
    data[end + Z] = (float) ball.z;
    data[end + STRENGTH] = ball.negative ? -strength : strength;
    data[end + FADE] = 1 / (4 * ball.r * ball.r);
    data[end + RED] = Colors.red(color);
    data[end + GREEN] = Colors.green(color);
    data[end + BLUE] = Colors.blue(color);
    float spread = Math.abs(data[end + X]) + Math.abs(data[end + Y]) + Math.abs(data[end + Z]);
    farthest = spread > farthest ? spread : farthest;
    end += STRIDE;
    version++;
  }

  /** The sum at one point. Every kernel makes these same operations in this same order. */
  float at(float x, float y, float z) {
    float sum = 0;
    for (int b = 0; b < end; b += STRIDE) {
      float dx = x - data[b + X];
      float dy = y - data[b + Y];
      float dz = z - data[b + Z];
      float strength = data[b + STRENGTH];
      if (falloff == StandardFalloff.INVERSE_SQUARE) {
        sum += strength / squared(dx, dy, dz);
      } else if (falloff == StandardFalloff.INVERSE) {
        sum += strength / (float) Math.sqrt(squared(dx, dy, dz));
      } else if (falloff == StandardFalloff.COMPACT) {
        sum += compact(squared(dx, dy, dz), data[b + FADE], strength);
      } else {
        sum += strength / manhattanDistance(dx, dy, dz);
      }
    }
    return sum;
  }

  /**
   * Lists those of some compact balls that reach a box, given by its middle and its half sides, and
   * returns their number.
   */
  int reaching(
      int[] some,
      int count,
      int[] into,
      float x,
      float y,
      float z,
      float wide,
      float high,
      float deep) {
    float[] ball = data;
    int left = 0;
    for (int n = 0; n < count; n++) {
      int b = some[n];
      float dx = twicePositive(Math.abs(ball[b + X] - x) - wide);
      float dy = twicePositive(Math.abs(ball[b + Y] - y) - high);
      float dz = twicePositive(Math.abs(ball[b + Z] - z) - deep);
      into[left] = b;
      // The sign bit says whether it reaches.
      left +=
          Float.floatToRawIntBits((dx * dx + dy * dy + dz * dz) * ball[b + FADE] - 4.01f) >>> 31;
    }
    return left;
  }

  static float squared(float dx, float dy, float dz) {
    return dx * dx + dy * dy + (dz * dz + StandardFalloff.TINY);
  }

  /** The distance as a taxi drives it. */
  static float manhattanDistance(float dx, float dy, float dz) {
    return Math.abs(dx) + Math.abs(dy) + (Math.abs(dz) + StandardFalloff.SMALL);
  }

  static float compact(float squared, float fade, float strength) {
    float rest = twicePositive(1 - squared * fade);
    return strength * (rest * rest);
  }

  /** 2 max(value, 0), with no branch and none of Math.max's care for NaN. */
  static float twicePositive(float value) {
    return value + Math.abs(value);
  }
}
