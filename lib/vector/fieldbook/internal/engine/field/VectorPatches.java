package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static fieldbook.internal.engine.field.PackedBalls.BLUE;
import static fieldbook.internal.engine.field.PackedBalls.GREEN;
import static fieldbook.internal.engine.field.PackedBalls.RED;
import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;
import static fieldbook.internal.engine.field.StandardFalloff.TINY;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** The vector versions of {@link PatchKernels}. */
final class VectorPatches {
  static final PatchKernels.AtPoints BRACKET = VectorPatches::bracket;
  static final PatchKernels.OverCubes BOUND = VectorPatches::bound;
  static final PatchKernels.AtPoints SHADE = VectorPatches::shade;

  private VectorPatches() {}

  private static void bracket(BallPatch patch, Batch batch, int from, int to) {
    float[] ball = patch.balls;
    int[] near = patch.near;
    for (int i = from; i < to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector added = broadcast(FLOATS, 0);
      FloatVector dug = added;
      for (int n = 0, count = patch.addingCount; n < count; n++) {
        int b = near[n];
        FloatVector dx = x.sub(ball[b + X]);
        FloatVector dy = y.sub(ball[b + Y]);
        FloatVector dz = z.sub(ball[b + Z]);
        FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY));
        added = added.add(broadcast(FLOATS, ball[b + STRENGTH]).div(squared));
      }
      for (int n = patch.addingCount, count = patch.nearCount; n < count; n++) {
        int b = near[n];
        FloatVector dx = x.sub(ball[b + X]);
        FloatVector dy = y.sub(ball[b + Y]);
        FloatVector dz = z.sub(ball[b + Z]);
        FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY));
        dug = dug.add(broadcast(FLOATS, ball[b + STRENGTH]).div(squared));
      }
      FloatVector dx = x.sub(patch.x);
      FloatVector dy = y.sub(patch.y);
      FloatVector dz = z.sub(patch.z);
      FloatVector sum =
          added
              .add(dug)
              .add(
                  dx.mul(dx.mul(patch.xx).add(dy.mul(patch.xy)).add(patch.gx))
                      .add(dy.mul(dy.mul(patch.yy).add(dz.mul(patch.yz)).add(patch.gy)))
                      .add(dz.mul(dz.mul(patch.zz).add(dx.mul(patch.zx)).add(patch.gz)))
                      .add(patch.constant));
      FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
      FloatVector error =
          squared
              .mul(patch.error4)
              .add(patch.error2)
              .mul(squared)
              .add(patch.error0)
              .add(added.sub(dug).mul(patch.rounding));
      sum.sub(error).intoArray(batch.low, i);
      sum.add(error).intoArray(batch.high, i);
    }
  }

  /** A negative float is a negative int, which makes for a cheap max. */
  private static void bound(BallPatch patch, Batch batch, float half, float side) {
    float[] ball = patch.balls;
    int[] near = patch.near;
    float[] bounds = side > 0 ? batch.high : batch.low;
    for (int i = 0; i < batch.count; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector sum = broadcast(FLOATS, 0);
      for (int n = 0, count = patch.nearCount; n < count; n++) {
        int b = near[n];
        float toward = Math.copySign(1, side * ball[b + STRENGTH]);
        FloatVector nearer = broadcast(FLOATS, toward * half);
        FloatVector dx = x.sub(ball[b + X]).abs().sub(nearer);
        FloatVector dy = y.sub(ball[b + Y]).abs().sub(nearer);
        FloatVector dz = z.sub(ball[b + Z]).abs().sub(nearer);
        dx = dx.reinterpretAsInts().max(0).reinterpretAsFloats();
        dy = dy.reinterpretAsInts().max(0).reinterpretAsFloats();
        dz = dz.reinterpretAsInts().max(0).reinterpretAsFloats();
        sum =
            sum.add(
                broadcast(FLOATS, ball[b + STRENGTH] * (1 + toward * patch.rounding))
                    .div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY))));
      }
      FloatVector dx = x.sub(patch.x);
      FloatVector dy = y.sub(patch.y);
      FloatVector dz = z.sub(patch.z);
      sum =
          sum.add(
              dx.mul(dx.mul(patch.xx).add(dy.mul(patch.xy)).add(patch.gx))
                  .add(dy.mul(dy.mul(patch.yy).add(dz.mul(patch.yz)).add(patch.gy)))
                  .add(dz.mul(dz.mul(patch.zz).add(dx.mul(patch.zx)).add(patch.gz)))
                  .add(patch.constant));
      dx = dx.abs().add(half);
      dy = dy.abs().add(half);
      dz = dz.abs().add(half);
      FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
      FloatVector spread =
          squared
              .mul(patch.error4)
              .add(patch.error2)
              .mul(squared)
              .add(patch.error0)
              .add(half * patch.steepest);
      sum.add(spread.mul(side)).intoArray(bounds, i);
    }
  }

  private static void shade(BallPatch patch, Batch batch, int from, int to) {
    float[] influences = batch.kernelCall.influences;
    float[] ball = patch.balls;
    int[] near = patch.near;
    for (int i = from; i < to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector dx = x.sub(patch.x);
      FloatVector dy = y.sub(patch.y);
      FloatVector dz = z.sub(patch.z);
      FloatVector gx =
          dx.mul(2 * patch.xx).add(dy.mul(patch.xy)).add(dz.mul(patch.zx)).add(patch.gx);
      FloatVector gy =
          dy.mul(2 * patch.yy).add(dz.mul(patch.yz)).add(dx.mul(patch.xy)).add(patch.gy);
      FloatVector gz =
          dz.mul(2 * patch.zz).add(dx.mul(patch.zx)).add(dy.mul(patch.yz)).add(patch.gz);
      FloatVector away = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
      away.mul(away).mul(patch.leastSlope).intoArray(batch.low, i);
      for (int n = 0, count = patch.nearCount; n < count; n++) {
        int b = near[n];
        dx = x.sub(ball[b + X]);
        dy = y.sub(ball[b + Y]);
        dz = z.sub(ball[b + Z]);
        FloatVector inverse =
            broadcast(FLOATS, 1).div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)));
        FloatVector influence = inverse.mul(ball[b + STRENGTH]);
        FloatVector fall = influence.mul(inverse.add(inverse));
        influence.intoArray(influences, n * FLOATS.length());
        gx = gx.sub(fall.mul(dx));
        gy = gy.sub(fall.mul(dy));
        gz = gz.sub(fall.mul(dz));
      }
      // With the colours in a loop of their own, the sums fit the 16 registers of AVX2.
      FloatVector weight = broadcast(FLOATS, 0);
      FloatVector red = weight, green = weight, blue = weight;
      for (int n = 0, count = patch.nearCount; n < count; n++) {
        int b = near[n];
        FloatVector influence = fromArray(FLOATS, influences, n * FLOATS.length());
        FloatVector share = influence.mul(influence);
        weight = weight.add(share);
        red = red.add(share.mul(ball[b + RED]));
        green = green.add(share.mul(ball[b + GREEN]));
        blue = blue.add(share.mul(ball[b + BLUE]));
      }
      gx.intoArray(batch.gx, i);
      gy.intoArray(batch.gy, i);
      gz.intoArray(batch.gz, i);
      weight.intoArray(batch.weight, i);
      red.intoArray(batch.red, i);
      green.intoArray(batch.green, i);
      blue.intoArray(batch.blue, i);
      broadcast(FLOATS, patch.leastWeight).intoArray(batch.high, i);
    }
  }
}
