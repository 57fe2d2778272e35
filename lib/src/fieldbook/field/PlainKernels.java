package fieldbook.field;

import static fieldbook.field.Spheres.BLUE;
import static fieldbook.field.Spheres.FADE;
import static fieldbook.field.Spheres.GREEN;
import static fieldbook.field.Spheres.RED;
import static fieldbook.field.Spheres.STRENGTH;
import static fieldbook.field.Spheres.X;
import static fieldbook.field.Spheres.Y;
import static fieldbook.field.Spheres.Z;
import static fieldbook.field.Spheres.blocks;
import static fieldbook.field.Spheres.compact;
import static fieldbook.field.Spheres.squared;
import static fieldbook.field.Spheres.twicePositive;

import fieldbook.base.Ints;

/**
 * Kernels in plain Java: for each ball, short loops over all the points. The JIT compiler
 * vectorises only loops with small bodies, which is why one formula may take several.
 */
final class PlainKernels implements Kernels {
  @Override
  public void sample(Spheres spheres, Batch batch) {
    Ints near = spheres.near(batch, 0);
    batch.clear(batch.value);
    for (int n = 0; n < near.size; n++) {
      int b = near.items[n];
      float[] ball = spheres.data;
      add(
          spheres,
          b,
          batch.x,
          batch.y,
          batch.z,
          ball[b + X],
          ball[b + Y],
          ball[b + Z],
          batch.value,
          batch.count);
    }
  }

  /** Adds to {@code sum} the influence of ball {@code b}, were it at (bx, by, bz). */
  private static void add(
      Spheres spheres,
      int b,
      float[] x,
      float[] y,
      float[] z,
      float bx,
      float by,
      float bz,
      float[] sum,
      int count) {
    float strength = spheres.data[b + STRENGTH];
    float fade = spheres.data[b + FADE];
    switch (spheres.falloff) {
      case INVERSE_SQUARE -> {
        for (int i = 0; i < count; i++) {
          sum[i] += strength / squared(x[i] - bx, y[i] - by, z[i] - bz);
        }
      }
      case INVERSE -> {
        for (int i = 0; i < count; i++) {
          sum[i] += strength / (float) Math.sqrt(squared(x[i] - bx, y[i] - by, z[i] - bz));
        }
      }
      case COMPACT -> {
        for (int i = 0; i < count; i++) {
          sum[i] += compact(squared(x[i] - bx, y[i] - by, z[i] - bz), fade, strength);
        }
      }
      case DIAMOND -> {
        for (int i = 0; i < count; i++) {
          sum[i] += strength / blocks(x[i] - bx, y[i] - by, z[i] - bz);
        }
      }
    }
  }

  @Override
  public void bound(Spheres spheres, Batch batch, float half, float halfDepth) {
    Ints near = spheres.near(batch, half);
    int count = batch.count;
    batch.clear(batch.low);
    batch.clear(batch.high);
    for (int n = 0; n < near.size; n++) {
      int b = near.items[n];
      float[] ball = spheres.data;
      boolean positive = ball[b + STRENGTH] > 0;
      offsets(batch.x, ball[b + X], half, batch.gx, batch.first, count);
      offsets(batch.y, ball[b + Y], half, batch.gy, batch.second, count);
      offsets(batch.z, ball[b + Z], halfDepth, batch.gz, batch.third, count);
      add(
          spheres,
          b,
          batch.gx,
          batch.gy,
          batch.gz,
          0,
          0,
          0,
          positive ? batch.high : batch.low,
          count);
      add(
          spheres,
          b,
          batch.first,
          batch.second,
          batch.third,
          0,
          0,
          0,
          positive ? batch.low : batch.high,
          count);
    }
  }

  private static void offsets(
      float[] middle, float ball, float half, float[] nearest, float[] farthest, int count) {
    for (int i = 0; i < count; i++) {
      float offset = Math.abs(middle[i] - ball);
      nearest[i] = twicePositive(offset - half) * 0.5f;
      farthest[i] = offset + half;
    }
  }

  @Override
  public void shade(Spheres spheres, Batch batch) {
    Ints near = spheres.near(batch, 0);
    int count = batch.count;
    batch.clear(batch.value);
    batch.clear(batch.gx);
    batch.clear(batch.gy);
    batch.clear(batch.gz);
    batch.clear(batch.red);
    batch.clear(batch.green);
    batch.clear(batch.blue);
    batch.clear(batch.weight);
    for (int n = 0; n < near.size; n++) {
      int b = near.items[n];
      float[] ball = spheres.data;
      influenceAndSlope(spheres, b, batch);
      if (spheres.falloff == StandardFalloff.DIAMOND) {
        addSigns(batch.x, ball[b + X], batch.second, batch.gx, count);
        addSigns(batch.y, ball[b + Y], batch.second, batch.gy, count);
        addSigns(batch.z, ball[b + Z], batch.second, batch.gz, count);
      } else {
        addOffsets(batch.x, ball[b + X], batch.second, batch.gx, count);
        addOffsets(batch.y, ball[b + Y], batch.second, batch.gy, count);
        addOffsets(batch.z, ball[b + Z], batch.second, batch.gz, count);
      }
      addColor(batch, ball[b + RED], ball[b + GREEN], ball[b + BLUE]);
    }
  }

  /**
   * One ball's influence, in {@code first}, and its gradient per unit offset, in {@code second}.
   */
  private static void influenceAndSlope(Spheres spheres, int b, Batch batch) {
    float[] x = batch.x;
    float[] y = batch.y;
    float[] z = batch.z;
    float[] influence = batch.first;
    float[] slope = batch.second;
    float bx = spheres.data[b + X];
    float by = spheres.data[b + Y];
    float bz = spheres.data[b + Z];
    float strength = spheres.data[b + STRENGTH];
    float fade = spheres.data[b + FADE];
    int count = batch.count;
    if (spheres.falloff == StandardFalloff.DIAMOND) {
      for (int i = 0; i < count; i++) {
        slope[i] = blocks(x[i] - bx, y[i] - by, z[i] - bz);
      }
    } else {
      for (int i = 0; i < count; i++) {
        slope[i] = squared(x[i] - bx, y[i] - by, z[i] - bz);
      }
    }
    switch (spheres.falloff) {
      case INVERSE_SQUARE, DIAMOND -> {
        float power = spheres.falloff == StandardFalloff.DIAMOND ? -1 : -2;
        for (int i = 0; i < count; i++) {
          float inverse = 1 / slope[i];
          influence[i] = strength * inverse;
          slope[i] = strength * inverse * (power * inverse);
        }
      }
      case INVERSE -> {
        for (int i = 0; i < count; i++) {
          float inverse = 1 / (float) Math.sqrt(slope[i]);
          influence[i] = strength * inverse;
          slope[i] = strength * inverse * (inverse * -inverse);
        }
      }
      case COMPACT -> {
        float steepness = -8 * strength * fade;
        for (int i = 0; i < count; i++) {
          float rest = twicePositive(1 - slope[i] * fade);
          influence[i] = strength * (rest * rest);
          slope[i] = steepness * rest;
        }
      }
    }
  }

  private static void addOffsets(float[] point, float ball, float[] slope, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += slope[i] * (point[i] - ball);
    }
  }

  private static void addSigns(float[] point, float ball, float[] slope, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      float offset = point[i] - ball;
      sum[i] += slope[i] * offset / (Math.abs(offset) + StandardFalloff.SMALL);
    }
  }

  /** Adds the influence in {@code first} to the values, and weighs the colour by its square. */
  static void addColor(Batch batch, float red, float green, float blue) {
    float[] influence = batch.first;
    float[] value = batch.value;
    float[] weight = batch.weight;
    float[] reds = batch.red;
    float[] greens = batch.green;
    float[] blues = batch.blue;
    int count = batch.count;
    for (int i = 0; i < count; i++) {
      float share = influence[i];
      value[i] += share;
      weight[i] += share * share;
    }
    for (int i = 0; i < count; i++) {
      float share = influence[i] * influence[i];
      reds[i] += share * red;
      greens[i] += share * green;
      blues[i] += share * blue;
    }
  }

  @Override
  public long reached(float[] values, int from, int count, float level) {
    long bits = 0;
    for (int i = count - 1; i >= 0; i--) {
      bits = bits << 1 | (values[from + i] >= level ? 1 : 0);
    }
    return bits;
  }
}
