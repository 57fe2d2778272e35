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
 * The vector versions of {@link PlainKernels#bound}. A negative float is a negative int, which
 * makes for a cheap max.
 */
final class VectorBounds {
  static final Kernel INVERSE_SQUARE = VectorBounds::inverseSquare;
  static final Kernel COMPACT = VectorBounds::compact;

  private VectorBounds() {}

  private static void inverseSquare(KernelCall kernelCall, Batch batch) {
    float[] ball = kernelCall.spheres.data;
    for (int i = kernelCall.from; i < kernelCall.to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector low = broadcast(FLOATS, 0);
      FloatVector high = low;
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector dx = x.sub(ball[b + X]).abs();
        FloatVector dy = y.sub(ball[b + Y]).abs();
        FloatVector dz = z.sub(ball[b + Z]).abs();
        FloatVector nx = dx.sub(kernelCall.half).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector ny = dy.sub(kernelCall.half).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector nz =
            dz.sub(kernelCall.halfDepth).reinterpretAsInts().max(0).reinterpretAsFloats();
        dx = dx.add(kernelCall.half);
        dy = dy.add(kernelCall.half);
        dz = dz.add(kernelCall.halfDepth);
        FloatVector nearest =
            broadcast(FLOATS, ball[b + STRENGTH])
                .div(nx.mul(nx).add(ny.mul(ny)).add(nz.mul(nz).add(TINY)));
        FloatVector farthest =
            broadcast(FLOATS, ball[b + STRENGTH])
                .div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)));
        if (ball[b + STRENGTH] > 0) {
          low = low.add(farthest);
          high = high.add(nearest);
        } else {
          low = low.add(nearest);
          high = high.add(farthest);
        }
      }
      low.intoArray(batch.low, i);
      high.intoArray(batch.high, i);
    }
  }

  private static void compact(KernelCall kernelCall, Batch batch) {
    float[] ball = kernelCall.spheres.data;
    for (int i = kernelCall.from; i < kernelCall.to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector low = broadcast(FLOATS, 0);
      FloatVector high = low;
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector dx = x.sub(ball[b + X]).abs();
        FloatVector dy = y.sub(ball[b + Y]).abs();
        FloatVector dz = z.sub(ball[b + Z]).abs();
        FloatVector nx = dx.sub(kernelCall.half).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector ny = dy.sub(kernelCall.half).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector nz =
            dz.sub(kernelCall.halfDepth).reinterpretAsInts().max(0).reinterpretAsFloats();
        dx = dx.add(kernelCall.half);
        dy = dy.add(kernelCall.half);
        dz = dz.add(kernelCall.halfDepth);
        FloatVector nearest =
            broadcast(FLOATS, 1)
                .sub(nx.mul(nx).add(ny.mul(ny)).add(nz.mul(nz).add(TINY)).mul(ball[b + FADE]));
        nearest = nearest.add(nearest.abs());
        nearest = nearest.mul(nearest).mul(ball[b + STRENGTH]);
        FloatVector farthest =
            broadcast(FLOATS, 1)
                .sub(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)).mul(ball[b + FADE]));
        farthest = farthest.add(farthest.abs());
        farthest = farthest.mul(farthest).mul(ball[b + STRENGTH]);
        if (ball[b + STRENGTH] > 0) {
          low = low.add(farthest);
          high = high.add(nearest);
        } else {
          low = low.add(nearest);
          high = high.add(farthest);
        }
      }
      low.intoArray(batch.low, i);
      high.intoArray(batch.high, i);
    }
  }
}
