package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.PackedBalls.BLUE;
import static fieldbook.internal.engine.field.PackedBalls.GREEN;
import static fieldbook.internal.engine.field.PackedBalls.RED;
import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;
import static fieldbook.internal.engine.field.PackedBalls.squared;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.VectorSwitch;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The loops that ask a {@link BallPatch} about a run of a batch's points, which must lie in its
 * sphere. Each may also overwrite the answers of up to {@link Batch#SLACK} points after the run.
 */
final class PatchKernels {
  /** A loop over points. */
  interface AtPoints {
    void run(BallPatch patch, Batch batch, int from, int to);
  }

  /** A loop over the cubes that reach {@code half} each way from the points. */
  interface OverCubes {
    /** With a {@code side} of 1 it sets the batch's {@code high}, and with -1 its {@code low}. */
    void run(BallPatch patch, Batch batch, float half, float side);
  }

  /** Sets {@code low} and {@code high} to values that the exact sample lies between. */
  static final VectorSwitch<AtPoints> BRACKET =
      new VectorSwitch<>(
          AtPoints.class, PatchKernels::bracket, "VectorPatches.BRACKET", PatchKernels::warmUpCall);

  /**
   * Sets the gradients and the colours. The least squared gradient that can be trusted goes in
   * {@code low}, and the least weight in {@code high}.
   */
  static final VectorSwitch<AtPoints> SHADE =
      new VectorSwitch<>(
          AtPoints.class, PatchKernels::shade, "VectorPatches.SHADE", PatchKernels::warmUpCall);

  /** Gives a value that no exact sample in a cube passes. */
  static final VectorSwitch<OverCubes> BOUND =
      new VectorSwitch<>(
          OverCubes.class,
          PatchKernels::bound,
          "VectorPatches.BOUND",
          PatchKernels::warmUpCallOverCubes);

  private PatchKernels() {}

  /** At first {@code high} sums the near balls that add, and {@code low} those that dig. */
  private static void bracket(BallPatch patch, Batch batch, int from, int to) {
    float[] ball = patch.balls;
    Arrays.fill(batch.low, from, to, 0);
    Arrays.fill(batch.high, from, to, 0);
    for (int n = 0; n < patch.nearCount; n++) {
      addBall(ball, patch.near[n], batch, n < patch.addingCount ? batch.high : batch.low, from, to);
    }
    for (int i = from; i < to; i++) {
      float dx = batch.x[i] - patch.x;
      float dy = batch.y[i] - patch.y;
      float dz = batch.z[i] - patch.z;
      float sum = batch.high[i] + batch.low[i] + quadratic(patch, dx, dy, dz);
      float error = error(patch, dx, dy, dz) + (batch.high[i] - batch.low[i]) * patch.rounding;
      batch.low[i] = sum - error;
      batch.high[i] = sum + error;
    }
  }

  /** This loop is small enough for the JIT compiler to vectorise. */
  private static void addBall(float[] ball, int b, Batch batch, float[] sum, int from, int to) {
    float[] x = batch.x;
    float[] y = batch.y;
    float[] z = batch.z;
    float bx = ball[b + X];
    float by = ball[b + Y];
    float bz = ball[b + Z];
    float strength = ball[b + STRENGTH];
    for (int i = from; i < to; i++) {
      sum[i] += strength / squared(x[i] - bx, y[i] - by, z[i] - bz);
    }
  }

  /** Each near ball counts from the point of the cube where it pushes most toward the side. */
  private static void bound(BallPatch patch, Batch batch, float half, float side) {
    float[] ball = patch.balls;
    float[] bounds = side > 0 ? batch.high : batch.low;
    for (int i = 0; i < batch.count; i++) {
      float x = batch.x[i];
      float y = batch.y[i];
      float z = batch.z[i];
      float sum = 0;
      for (int n = 0; n < patch.nearCount; n++) {
        int b = patch.near[n];
        float toward = Math.copySign(1, side * ball[b + STRENGTH]);
        float nearer = toward * half;
        sum +=
            ball[b + STRENGTH]
                * (1 + toward * patch.rounding)
                / squared(
                    positive(Math.abs(x - ball[b + X]) - nearer),
                    positive(Math.abs(y - ball[b + Y]) - nearer),
                    positive(Math.abs(z - ball[b + Z]) - nearer));
      }
      float dx = x - patch.x;
      float dy = y - patch.y;
      float dz = z - patch.z;
      float spread =
          error(patch, Math.abs(dx) + half, Math.abs(dy) + half, Math.abs(dz) + half)
              + half * patch.steepest;
      bounds[i] = sum + quadratic(patch, dx, dy, dz) + spread * side;
    }
  }

  private static float positive(float value) {
    return PackedBalls.twicePositive(value) * 0.5f;
  }

  private static float quadratic(BallPatch patch, float dx, float dy, float dz) {
    return dx * (dx * patch.xx + dy * patch.xy + patch.gx)
        + dy * (dy * patch.yy + dz * patch.yz + patch.gy)
        + dz * (dz * patch.zz + dx * patch.zx + patch.gz)
        + patch.constant;
  }

  private static float error(BallPatch patch, float dx, float dy, float dz) {
    float squared = dx * dx + dy * dy + dz * dz;
    return (squared * patch.error4 + patch.error2) * squared + patch.error0;
  }

  private static void shade(BallPatch patch, Batch batch, int from, int to) {
    float[] ball = patch.balls;
    for (int i = from; i < to; i++) {
      float x = batch.x[i];
      float y = batch.y[i];
      float z = batch.z[i];
      float dx = x - patch.x;
      float dy = y - patch.y;
      float dz = z - patch.z;
      float gx = dx * (2 * patch.xx) + dy * patch.xy + dz * patch.zx + patch.gx;
      float gy = dy * (2 * patch.yy) + dz * patch.yz + dx * patch.xy + patch.gy;
      float gz = dz * (2 * patch.zz) + dx * patch.zx + dy * patch.yz + patch.gz;
      float away = dx * dx + dy * dy + dz * dz;
      float weight = 0, red = 0, green = 0, blue = 0;
      for (int n = 0; n < patch.nearCount; n++) {
        int b = patch.near[n];
        dx = x - ball[b + X];
        dy = y - ball[b + Y];
        dz = z - ball[b + Z];
        float inverse = 1 / squared(dx, dy, dz);
        float influence = inverse * ball[b + STRENGTH];
        float slope = influence * (inverse * -2);
        float share = influence * influence;
        gx += slope * dx;
        gy += slope * dy;
        gz += slope * dz;
        weight += share;
        red += share * ball[b + RED];
        green += share * ball[b + GREEN];
        blue += share * ball[b + BLUE];
      }
      batch.gx[i] = gx;
      batch.gy[i] = gy;
      batch.gz[i] = gz;
      batch.weight[i] = weight;
      batch.red[i] = red;
      batch.green[i] = green;
      batch.blue[i] = blue;
      batch.low[i] = away * away * patch.leastSlope;
      batch.high[i] = patch.leastWeight;
    }
  }

  /** From none to five balls, of which up to two dig, against one to three vectors of points. */
  private static Consumer<AtPoints> warmUpCall() {
    BallPatch patch = practicePatch();
    Batch batch = new Batch();
    return kernel -> {
      vary(patch, batch);
      kernel.run(patch, batch, 0, batch.count);
    };
  }

  private static Consumer<OverCubes> warmUpCallOverCubes() {
    BallPatch patch = practicePatch();
    Batch batch = new Batch();
    return kernel -> {
      vary(patch, batch);
      kernel.run(patch, batch, 1, batch.count % 3 == 0 ? 1 : -1);
    };
  }

  private static BallPatch practicePatch() {
    PackedBalls spheres = new PackedBalls();
    BallPatch patch = new BallPatch();
    for (int i = 0; i < 5; i++) {
      patch.addNear(spheres.end);
      spheres.add(new Ball(i, 1, 1, 2), 0xffffffff);
    }
    patch.balls = spheres.data;
    return patch;
  }

  private static void vary(BallPatch patch, Batch batch) {
    patch.nearCount = (patch.nearCount + 1) % 6;
    patch.addingCount = Math.min(3, patch.nearCount);
    batch.count = (batch.count + 6) % 40 + 1;
  }
}
