package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;
import static fieldbook.internal.engine.field.StandardFalloff.TINY;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** The vector version of {@link PlainKernels#sampleCubes}. Each lane holds one cube. */
final class VectorCubes {
  static final Kernel INVERSE_SQUARE = VectorCubes::inverseSquare;

  private VectorCubes() {}

  /** In the sums' names, 0 and 1 are the cube's two ends along x, y and z in turn. */
  private static void inverseSquare(KernelCall sweep, Batch batch) {
    float[] ball = sweep.spheres.data;
    int[] near = sweep.near;
    for (int i = sweep.from; i < sweep.to; i += FLOATS.length()) {
      FloatVector x0 = fromArray(FLOATS, batch.x, i);
      FloatVector x1 = fromArray(FLOATS, batch.first, i);
      FloatVector y0 = fromArray(FLOATS, batch.y, i);
      FloatVector y1 = fromArray(FLOATS, batch.second, i);
      FloatVector z0 = fromArray(FLOATS, batch.z, i);
      FloatVector z1 = fromArray(FLOATS, batch.third, i);
      FloatVector sum000 = broadcast(FLOATS, 0);
      FloatVector sum100 = sum000;
      FloatVector sum010 = sum000;
      FloatVector sum110 = sum000;
      FloatVector sum001 = sum000;
      FloatVector sum101 = sum000;
      FloatVector sum011 = sum000;
      FloatVector sum111 = sum000;
      for (int n = 0, count = sweep.count; n < count; n++) {
        int b = near[n];
        FloatVector strength = broadcast(FLOATS, ball[b + STRENGTH]);
        FloatVector bx = broadcast(FLOATS, ball[b + X]);
        FloatVector by = broadcast(FLOATS, ball[b + Y]);
        FloatVector bz = broadcast(FLOATS, ball[b + Z]);
        FloatVector dx0 = x0.sub(bx);
        FloatVector dx1 = x1.sub(bx);
        FloatVector dy0 = y0.sub(by);
        FloatVector dy1 = y1.sub(by);
        FloatVector dz0 = z0.sub(bz);
        FloatVector dz1 = z1.sub(bz);
        dx0 = dx0.mul(dx0);
        dx1 = dx1.mul(dx1);
        dy0 = dy0.mul(dy0);
        dy1 = dy1.mul(dy1);
        dz0 = dz0.mul(dz0).add(TINY);
        dz1 = dz1.mul(dz1).add(TINY);
        FloatVector across = dx0.add(dy0);
        sum000 = sum000.add(strength.div(across.add(dz0)));
        sum001 = sum001.add(strength.div(across.add(dz1)));
        across = dx1.add(dy0);
        sum100 = sum100.add(strength.div(across.add(dz0)));
        sum101 = sum101.add(strength.div(across.add(dz1)));
        across = dx0.add(dy1);
        sum010 = sum010.add(strength.div(across.add(dz0)));
        sum011 = sum011.add(strength.div(across.add(dz1)));
        across = dx1.add(dy1);
        sum110 = sum110.add(strength.div(across.add(dz0)));
        sum111 = sum111.add(strength.div(across.add(dz1)));
      }
      sum000.intoArray(batch.sums[0], i);
      sum100.intoArray(batch.sums[1], i);
      sum010.intoArray(batch.sums[2], i);
      sum110.intoArray(batch.sums[3], i);
      sum001.intoArray(batch.sums[4], i);
      sum101.intoArray(batch.sums[5], i);
      sum011.intoArray(batch.sums[6], i);
      sum111.intoArray(batch.sums[7], i);
    }
  }
}
