package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.PackedBalls.BLUE;
import static fieldbook.internal.engine.field.PackedBalls.FADE;
import static fieldbook.internal.engine.field.PackedBalls.GREEN;
import static fieldbook.internal.engine.field.PackedBalls.RED;
import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;
import static fieldbook.internal.engine.field.PackedBalls.compact;
import static fieldbook.internal.engine.field.PackedBalls.manhattanDistance;
import static fieldbook.internal.engine.field.PackedBalls.squared;
import static fieldbook.internal.engine.field.PackedBalls.twicePositive;

import fieldbook.base.Colors;
import java.util.Arrays;

/**
 * Kernels in plain Java: for each ball, short loops over all the points. The JIT compiler
 * vectorises only loops with small bodies, which is why one formula may take several.
 */
final class PlainKernels {
  private PlainKernels() {}

  static void sample(KernelCall kernelCall, Batch batch) {
    PackedBalls spheres = kernelCall.spheres;
    Arrays.fill(batch.value, kernelCall.from, kernelCall.to, 0);
    for (int n = 0; n < kernelCall.count; n++) {
      int b = kernelCall.near[n];
      float[] ball = spheres.data;
      add(
          b,
          batch.x,
          batch.y,
          batch.z,
          ball[b + X],
          ball[b + Y],
          ball[b + Z],
          batch.value,
          kernelCall);
    }
  }

  /** Adds to {@code sum} the influence of ball {@code b}, were it at (bx, by, bz). */
  private static void add(
      int b,
      float[] x,
      float[] y,
      float[] z,
      float bx,
      float by,
      float bz,
      float[] sum,
      KernelCall kernelCall) {
    PackedBalls spheres = kernelCall.spheres;
    float strength = spheres.data[b + STRENGTH];
    float fade = spheres.data[b + FADE];
    switch (spheres.falloff) {
      case INVERSE_SQUARE -> {
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          sum[i] += strength / squared(x[i] - bx, y[i] - by, z[i] - bz);
        }
      }
      case INVERSE -> {
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          sum[i] += strength / (float) Math.sqrt(squared(x[i] - bx, y[i] - by, z[i] - bz));
        }
      }
      case COMPACT -> {
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          sum[i] += compact(squared(x[i] - bx, y[i] - by, z[i] - bz), fade, strength);
        }
      }
      case DIAMOND -> {
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          sum[i] += strength / manhattanDistance(x[i] - bx, y[i] - by, z[i] - bz);
        }
      }
    }
  }

  static void bound(KernelCall kernelCall, Batch batch) {
    PackedBalls spheres = kernelCall.spheres;
    Arrays.fill(batch.low, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.high, kernelCall.from, kernelCall.to, 0);
    for (int n = 0; n < kernelCall.count; n++) {
      int b = kernelCall.near[n];
      float[] ball = spheres.data;
      boolean positive = ball[b + STRENGTH] > 0;
      offsets(batch.x, ball[b + X], kernelCall.half, batch.gx, batch.first, kernelCall);
      offsets(batch.y, ball[b + Y], kernelCall.half, batch.gy, batch.second, kernelCall);
      offsets(batch.z, ball[b + Z], kernelCall.halfDepth, batch.gz, batch.third, kernelCall);
      add(b, batch.gx, batch.gy, batch.gz, 0, 0, 0, positive ? batch.high : batch.low, kernelCall);
      add(
          b,
          batch.first,
          batch.second,
          batch.third,
          0,
          0,
          0,
          positive ? batch.low : batch.high,
          kernelCall);
    }
  }

  /**
   * Bounds the sphere round each box, which takes one root and one division in place of two each.
   */
  static void boundInverse(KernelCall kernelCall, Batch batch) {
    Arrays.fill(batch.low, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.high, kernelCall.from, kernelCall.to, 0);
    float[] ball = kernelCall.spheres.data;
    for (int n = 0; n < kernelCall.count; n++) {
      int b = kernelCall.near[n];
      float strength = ball[b + STRENGTH];
      distances(
          batch.x,
          batch.y,
          batch.z,
          ball[b + X],
          ball[b + Y],
          ball[b + Z],
          batch.first,
          kernelCall);
      addExtremes(
          batch.first,
          batch.second,
          strength,
          strength > 0 ? batch.high : batch.low,
          strength > 0 ? batch.low : batch.high,
          kernelCall);
    }
  }

  private static void distances(
      float[] x,
      float[] y,
      float[] z,
      float bx,
      float by,
      float bz,
      float[] distance,
      KernelCall kernelCall) {
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      distance[i] = (float) Math.sqrt(squared(x[i] - bx, y[i] - by, z[i] - bz));
    }
  }

  private static void addExtremes(
      float[] far,
      float[] near,
      float strength,
      float[] nearest,
      float[] farthest,
      KernelCall kernelCall) {
    float radius = kernelCall.radius();
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      near[i] =
          twicePositive(far[i] * (1 - KernelCall.ROUNDING) - radius) * 0.5f
              + StandardFalloff.SMALL / 2;
      far[i] = far[i] * (1 + KernelCall.ROUNDING) + radius;
    }
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float both = strength / (near[i] * far[i]);
      nearest[i] += both * far[i];
      farthest[i] += both * near[i];
    }
  }

  private static void offsets(
      float[] middle,
      float ball,
      float half,
      float[] nearest,
      float[] farthest,
      KernelCall kernelCall) {
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float offset = Math.abs(middle[i] - ball);
      nearest[i] = twicePositive(offset - half) * 0.5f;
      farthest[i] = offset + half;
    }
  }

  static void shade(KernelCall kernelCall, Batch batch) {
    PackedBalls spheres = kernelCall.spheres;
    Arrays.fill(batch.value, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.gx, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.gy, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.gz, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.red, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.green, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.blue, kernelCall.from, kernelCall.to, 0);
    Arrays.fill(batch.weight, kernelCall.from, kernelCall.to, 0);
    for (int n = 0; n < kernelCall.count; n++) {
      int b = kernelCall.near[n];
      float[] ball = spheres.data;
      influenceAndSlope(kernelCall, b, batch);
      if (spheres.falloff == StandardFalloff.DIAMOND) {
        addSigns(batch.x, ball[b + X], batch.second, batch.gx, kernelCall);
        addSigns(batch.y, ball[b + Y], batch.second, batch.gy, kernelCall);
        addSigns(batch.z, ball[b + Z], batch.second, batch.gz, kernelCall);
      } else {
        addOffsets(batch.x, ball[b + X], batch.second, batch.gx, kernelCall);
        addOffsets(batch.y, ball[b + Y], batch.second, batch.gy, kernelCall);
        addOffsets(batch.z, ball[b + Z], batch.second, batch.gz, kernelCall);
      }
      addColor(kernelCall, batch, ball[b + RED], ball[b + GREEN], ball[b + BLUE]);
    }
  }

  /**
   * One ball's influence, in {@code first}, and its gradient per unit offset, in {@code second}.
   */
  private static void influenceAndSlope(KernelCall kernelCall, int b, Batch batch) {
    PackedBalls spheres = kernelCall.spheres;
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
    if (spheres.falloff == StandardFalloff.DIAMOND) {
      for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
        slope[i] = manhattanDistance(x[i] - bx, y[i] - by, z[i] - bz);
      }
    } else {
      for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
        slope[i] = squared(x[i] - bx, y[i] - by, z[i] - bz);
      }
    }
    switch (spheres.falloff) {
      case INVERSE_SQUARE, DIAMOND -> {
        float power = spheres.falloff == StandardFalloff.DIAMOND ? -1 : -2;
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          float inverse = 1 / slope[i];
          influence[i] = strength * inverse;
          slope[i] = strength * inverse * (power * inverse);
        }
      }
      case INVERSE -> {
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          float inverse = 1 / (float) Math.sqrt(slope[i]);
          influence[i] = strength * inverse;
          slope[i] = strength * inverse * (inverse * -inverse);
        }
      }
      case COMPACT -> {
        float steepness = -8 * strength * fade;
        for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
          float rest = twicePositive(1 - slope[i] * fade);
          influence[i] = strength * (rest * rest);
          slope[i] = steepness * rest;
        }
      }
    }
  }

  static void addOffsets(
      float[] point, float ball, float[] slope, float[] sum, KernelCall kernelCall) {
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      sum[i] += slope[i] * (point[i] - ball);
    }
  }

  private static void addSigns(
      float[] point, float ball, float[] slope, float[] sum, KernelCall kernelCall) {
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float offset = point[i] - ball;
      sum[i] += slope[i] * offset / (Math.abs(offset) + StandardFalloff.SMALL);
    }
  }

  /** Adds the influence in {@code first} to the values, and weighs the colour by its square. */
  static void addColor(KernelCall kernelCall, Batch batch, float red, float green, float blue) {
    float[] influence = batch.first;
    float[] value = batch.value;
    float[] weight = batch.weight;
    float[] reds = batch.red;
    float[] greens = batch.green;
    float[] blues = batch.blue;
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float share = influence[i];
      value[i] += share;
      weight[i] += share * share;
    }
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float share = influence[i] * influence[i];
      reds[i] += share * red;
      greens[i] += share * green;
      blues[i] += share * blue;
    }
  }

  static long reached(float[] values, int from, float threshold) {
    long bits = 0;
    for (int i = 63; i >= 0; i--) {
      bits = bits << 1 | (values[from + i] >= threshold ? 1 : 0);
    }
    return bits;
  }

  static void blend(Batch batch) {
    for (int i = 0; i < batch.count; i++) {
      float scale = 1 / (batch.weight[i] + ColorResolver.TRACE);
      batch.colors[i] =
          Colors.of(
              (batch.red[i] + ColorResolver.GREY) * scale,
              (batch.green[i] + ColorResolver.GREY) * scale,
              (batch.blue[i] + ColorResolver.GREY) * scale);
    }
  }
}
