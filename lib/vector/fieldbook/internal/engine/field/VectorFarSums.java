package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The vector version of {@link FarSums}. Each lane holds one middle. */
final class VectorFarSums {
  static final FarSums.Adder ADDER = VectorFarSums::add;

  private VectorFarSums() {}

  private static void add(PatchScale balls, int from, int to, FarSums sums) {
    for (int i = 0; i < sums.count; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, sums.x, i);
      FloatVector y = fromArray(FLOATS, sums.y, i);
      FloatVector z = fromArray(FLOATS, sums.z, i);
      FloatVector one = broadcast(FLOATS, 1);
      FloatVector value = broadcast(FLOATS, 0);
      FloatVector weight = value, fourth = value, sixth = value;
      FloatVector gx = value, gy = value, gz = value;
      FloatVector xx = value, yy = value, xy = value, yz = value, zx = value;
      IntVector farBits = value.reinterpretAsInts();
      for (int n = from; n < to; n++) {
        FloatVector dx = x.sub(broadcast(FLOATS, balls.x[n]));
        FloatVector dy = y.sub(broadcast(FLOATS, balls.y[n]));
        FloatVector dz = z.sub(broadcast(FLOATS, balls.z[n]));
        FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
        // The sign bit, spread over the lane, is -1 for a far ball and 0 for a near one.
        IntVector far =
            broadcast(FLOATS, balls.reaches[n])
                .sub(squared)
                .reinterpretAsInts()
                .lanewise(VectorOperators.ASHR, 31);
        farBits = farBits.add(farBits).sub(far);
        farBits.intoArray(sums.far, (n - from >> 5) * FarSums.CAPACITY + i);
        FloatVector inverse = one.div(squared).reinterpretAsInts().and(far).reinterpretAsFloats();
        FloatVector influence = inverse.mul(broadcast(FLOATS, balls.strengths[n]));
        FloatVector slope = influence.mul(inverse);
        FloatVector bend = slope.mul(inverse);
        value = value.add(influence);
        weight = weight.add(influence.mul(influence));
        fourth = fourth.add(slope);
        sixth = sixth.add(bend);
        gx = gx.add(slope.mul(dx));
        gy = gy.add(slope.mul(dy));
        gz = gz.add(slope.mul(dz));
        FloatVector part = bend.mul(dx);
        xx = xx.add(part.mul(dx));
        xy = xy.add(part.mul(dy));
        zx = zx.add(part.mul(dz));
        part = bend.mul(dy);
        yy = yy.add(part.mul(dy));
        yz = yz.add(part.mul(dz));
      }
      value.intoArray(sums.value, i);
      weight.intoArray(sums.weight, i);
      sixth.intoArray(sums.sixth, i);
      gx.intoArray(sums.gx, i);
      gy.intoArray(sums.gy, i);
      gz.intoArray(sums.gz, i);
      xx.intoArray(sums.xx, i);
      yy.intoArray(sums.yy, i);
      fourth.intoArray(sums.fourth, i);
      xy.intoArray(sums.xy, i);
      yz.intoArray(sums.yz, i);
      zx.intoArray(sums.zx, i);
    }
  }
}
