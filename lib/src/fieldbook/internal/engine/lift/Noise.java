package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.base.Reflect;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;

/** Processing's noise(), as one sketch has it set up: octaves of values blended over a lattice. */
final class Noise implements Table {
  static final int MASK = 4095;
  static final int ROW = 16;
  static final int LAYER = 256;
  private static final int MOST_OCTAVES = 12;

  /** Past this a coordinate's octaves would overflow an int. */
  private static final float FARTHEST = 1 << 18;

  private final float[] values;
  private final float[] weights;
  private final int halfTurn;
  private final int octaves;
  private final float falloff;
  private final NoiseRuns runs;

  /** {@code owner} is PApplet, whose noise() must have been called. */
  Noise(Class<?> owner, Object sketch) {
    Function<String, Object> read =
        name -> Objects.requireNonNull(Reflect.get(owner, sketch, name));
    values = (float[]) read.apply("perlin");
    octaves = (Integer) read.apply("perlin_octaves");
    falloff = (Float) read.apply("perlin_amp_falloff");
    float[] cosines = (float[]) read.apply("perlin_cosTable");
    halfTurn = cosines.length / 2;
    weights = new float[cosines.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = 0.5f * (1 - cosines[i]);
    }
    runs = new NoiseRuns(values, weights, octaves, falloff);
    if (octaves > MOST_OCTAVES || !(falloff >= 0 && falloff <= 2)) {
      throw new Unreadable(
          "has noise() with over " + MOST_OCTAVES + " octaves, or a falloff past 2");
    }
  }

  /**
   * The blend from one lattice point to the next follows half a cosine, in steps of half a degree.
   */
  private float weight(float share) {
    int step = (int) (share * halfTurn);
    return weights[step < halfTurn ? step : step % weights.length];
  }

  private float smoothWeight(float share) {
    float place = Math.min(share, 0.999999f) * halfTurn;
    int step = (int) place;
    return weights[step] + (place - step) * (weights[step + 1] - weights[step]);
  }

  private float along(int corner, float weight) {
    float from = values[corner & MASK];
    return from + weight * (values[corner + 1 & MASK] - from);
  }

  private float blend(int corner, float u, float v, float w) {
    float near = along(corner, u);
    float far = along(corner + LAYER, u);
    near += v * (along(corner + ROW, u) - near);
    far += v * (along(corner + LAYER + ROW, u) - far);
    return near + w * (far - near);
  }

  @Override
  public float at(float x, float y, float z) {
    return sum(Math.abs(x), Math.abs(y), Math.abs(z), false);
  }

  @Override
  public float smoothly(float x, float y, float z) {
    return sum(Math.abs(x), Math.abs(y), Math.abs(z), true);
  }

  @Override
  public void fill(float[] x, float[] y, float[] z, float[] out, int count, boolean smooth) {
    if (!runs.fill(x, y, z, out, count, smooth)) {
      Table.super.fill(x, y, z, out, count, smooth);
    }
  }

  private float sum(float x, float y, float z, boolean smooth) {
    int i = (int) x;
    int j = (int) y;
    int k = (int) z;
    float u = x - i;
    float v = y - j;
    float w = z - k;
    float sum = 0;
    float amplitude = 0.5f;
    for (int octave = 0; octave < octaves; octave++) {
      int corner = i + j * ROW + k * LAYER;
      sum +=
          amplitude
              * (smooth
                  ? blend(corner, smoothWeight(u), smoothWeight(v), smoothWeight(w))
                  : blend(corner, weight(u), weight(v), weight(w)));
      amplitude *= falloff;
      int carry = u >= 0.5f ? 1 : 0;
      i = 2 * i + carry;
      u = 2 * u - carry;
      carry = v >= 0.5f ? 1 : 0;
      j = 2 * j + carry;
      v = 2 * v - carry;
      carry = w >= 0.5f ? 1 : 0;
      k = 2 * k + carry;
      w = 2 * w - carry;
    }
    return sum;
  }

  @Override
  public void bound(double[] box) {
    float x0 = nearest(box, 0);
    float y0 = nearest(box, 2);
    float z0 = nearest(box, 4);
    float x1 = farthest(box, 0);
    float y1 = farthest(box, 2);
    float z1 = farthest(box, 4);
    boolean near = x1 + y1 + z1 < FARTHEST;
    double low = 0;
    double high = 0;
    float amplitude = 0.5f;
    for (int octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
      box[0] = 0;
      box[1] = 1;
      if (near) {
        boundOctave(x0 * scale, x1 * scale, y0 * scale, y1 * scale, z0 * scale, z1 * scale, box);
      }
      low += amplitude * (box[0] - 1e-5);
      high += amplitude * (box[1] + 1e-5);
      amplitude *= falloff;
    }
    box[0] = low;
    box[1] = high;
  }

  private static float nearest(double[] box, int at) {
    return (float) Math.max(0, Math.max(box[at], -box[at + 1]));
  }

  private static float farthest(double[] box, int at) {
    return (float) Math.max(-box[at], box[at + 1]);
  }

  /**
   * Within a cell the value is linear in each weight, and the weights only grow. So its extremes
   * lie at the box's corners, or where the box's edges cross from one cell to the next.
   */
  private void boundOctave(
      float x0, float x1, float y0, float y1, float z0, float z1, double[] into) {
    if (x1 - x0 > 2 || y1 - y0 > 2 || z1 - z0 > 2) {
      return;
    }
    float low = 1;
    float high = 0;
    for (float z = z0; z <= z1; z = next(z, z1)) {
      float w = weight(z - (int) z);
      for (float y = y0; y <= y1; y = next(y, y1)) {
        float v = weight(y - (int) y);
        for (float x = x0; x <= x1; x = next(x, x1)) {
          float value =
              blend((int) x + ((int) y) * ROW + ((int) z) * LAYER, weight(x - (int) x), v, w);
          low = Math.min(low, value);
          high = Math.max(high, value);
        }
      }
    }
    into[0] = low;
    into[1] = high;
  }

  private static float next(float place, float end) {
    return place == end ? Float.POSITIVE_INFINITY : Math.min(end, (int) place + 1);
  }

  /** Each frame's formula has a noise of its own, which is mostly the same as the last frame's. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Noise noise
        && octaves == noise.octaves
        && falloff == noise.falloff
        && Arrays.equals(values, noise.values);
  }

  @Override
  public int hashCode() {
    return octaves;
  }

  /** Each octave blends values from 0 to 1 by half a cosine, at twice the last one's frequency. */
  @Override
  public Steepness steepness() {
    double slope = 0;
    double bend = 0;
    for (int octave = 0; octave < octaves; octave++) {
      double amplitude = 0.5 * Math.pow(falloff, octave);
      double frequency = Math.PI * (1 << octave);
      slope += amplitude * frequency / 2;
      bend += amplitude * frequency * frequency / 2;
    }
    return new Steepness((float) slope, (float) bend);
  }

  @Override
  public float[] stored() {
    float[] all = Arrays.copyOf(values, MASK + 3);
    all[MASK + 1] = octaves;
    all[MASK + 2] = falloff;
    return all;
  }

  @Override
  public String glsl() {
    return """
        p = abs(p);
        float sum = 0.0, amplitude = 0.5;
        for (int octave = int(stored(first + 4096)); octave > 0; octave--, p *= 2.0) {
          int corner = int(p.x) + 16 * int(p.y) + 256 * int(p.z);
          vec3 w = 0.5 - 0.5 * cos(3.14159265 * fract(p));
          vec4 from, to;
          for (int n = 0; n < 4; n++) {
            int at = corner + 16 * (n & 1) + 256 * (n >> 1);
            from[n] = stored(first + (at & 4095));
            to[n] = stored(first + (at + 1 & 4095));
          }
          vec4 row = mix(from, to, w.x);
          sum += amplitude * mix(mix(row[0], row[1], w.y), mix(row[2], row[3], w.y), w.z);
          amplitude *= stored(first + 4097);
        }
        return sum;
        """;
  }
}
