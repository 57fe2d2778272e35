package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static fieldbook.internal.engine.field.PackedBalls.FADE;
import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;
import static fieldbook.internal.engine.field.StandardFalloff.TINY;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * The vector versions of {@link PlainKernels#sample}. A sum stays in a register for all the balls.
 */
final class VectorSamples {
  static final Kernel INVERSE_SQUARE = VectorSamples::inverseSquare;
  static final Kernel COMPACT = VectorSamples::compact;

  private VectorSamples() {}

  /** Two vectors of points share each reading of a ball. */
  private static void inverseSquare(KernelCall kernelCall, Batch batch) {
    if (FLOATS.length() <= 4 && Lanes.isLong(kernelCall)) {
      PlainKernels.sample(kernelCall, batch);
      return;
    }
    float[] ball = kernelCall.spheres.data;
    int[] near = kernelCall.near;
    for (int i = kernelCall.from; i < kernelCall.to; i += 2 * FLOATS.length()) {
      int next = i + FLOATS.length();
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector nextX = fromArray(FLOATS, batch.x, next);
      FloatVector nextY = fromArray(FLOATS, batch.y, next);
      FloatVector nextZ = fromArray(FLOATS, batch.z, next);
      FloatVector sum = broadcast(FLOATS, 0);
      FloatVector nextSum = sum;
      for (int n = 0, count = kernelCall.count; n < count; n++) {
        int b = near[n];
        FloatVector strength = broadcast(FLOATS, ball[b + STRENGTH]);
        FloatVector bx = broadcast(FLOATS, ball[b + X]);
        FloatVector by = broadcast(FLOATS, ball[b + Y]);
        FloatVector bz = broadcast(FLOATS, ball[b + Z]);
        FloatVector dx = x.sub(bx);
        FloatVector dy = y.sub(by);
        FloatVector dz = z.sub(bz);
        sum = sum.add(strength.div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY))));
        dx = nextX.sub(bx);
        dy = nextY.sub(by);
        dz = nextZ.sub(bz);
        nextSum = nextSum.add(strength.div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY))));
      }
      sum.intoArray(batch.value, i);
      nextSum.intoArray(batch.value, next);
    }
  }

  private static void compact(KernelCall kernelCall, Batch batch) {
    float[] ball = kernelCall.spheres.data;
    for (int i = kernelCall.from; i < kernelCall.to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector sum = broadcast(FLOATS, 0);
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector dx = x.sub(ball[b + X]);
        FloatVector dy = y.sub(ball[b + Y]);
        FloatVector dz = z.sub(ball[b + Z]);
        FloatVector influence =
            broadcast(FLOATS, 1)
                .sub(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)).mul(ball[b + FADE]));
        influence = influence.add(influence.abs());
        influence = influence.mul(influence).mul(ball[b + STRENGTH]);
        sum = sum.add(influence);
      }
      sum.intoArray(batch.value, i);
    }
  }
}
