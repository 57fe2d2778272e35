package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static fieldbook.internal.engine.field.PackedBalls.BLUE;
import static fieldbook.internal.engine.field.PackedBalls.FADE;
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

/** The vector versions of {@link PlainKernels#shade}. */
final class VectorShades {
  static final Kernel INVERSE_SQUARE = VectorShades::inverseSquare;
  static final Kernel COMPACT = VectorShades::compact;

  private VectorShades() {}

  private static void inverseSquare(KernelCall kernelCall, Batch batch) {
    if (FLOATS.length() <= 4 && Lanes.isLong(kernelCall)) {
      PlainKernels.shade(kernelCall, batch);
      return;
    }
    float[] ball = kernelCall.spheres.data;
    float[] influences = kernelCall.influences;
    for (int i = kernelCall.from; i < kernelCall.to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector value = broadcast(FLOATS, 0);
      FloatVector gx = value;
      FloatVector gy = value;
      FloatVector gz = value;
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector dx = x.sub(ball[b + X]);
        FloatVector dy = y.sub(ball[b + Y]);
        FloatVector dz = z.sub(ball[b + Z]);
        FloatVector inverse =
            broadcast(FLOATS, 1).div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)));
        FloatVector influence = inverse.mul(ball[b + STRENGTH]);
        FloatVector fall = influence.mul(inverse.add(inverse));
        influence.intoArray(influences, n * FLOATS.length());
        value = value.add(influence);
        gx = gx.sub(fall.mul(dx));
        gy = gy.sub(fall.mul(dy));
        gz = gz.sub(fall.mul(dz));
      }
      // With the colours in a loop of their own, the sums fit the 16 registers of AVX2.
      FloatVector weight = broadcast(FLOATS, 0);
      FloatVector red = weight, green = weight, blue = weight;
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector influence = fromArray(FLOATS, influences, n * FLOATS.length());
        FloatVector share = influence.mul(influence);
        weight = weight.add(share);
        red = red.add(share.mul(ball[b + RED]));
        green = green.add(share.mul(ball[b + GREEN]));
        blue = blue.add(share.mul(ball[b + BLUE]));
      }
      value.intoArray(batch.value, i);
      gx.intoArray(batch.gx, i);
      gy.intoArray(batch.gy, i);
      gz.intoArray(batch.gz, i);
      weight.intoArray(batch.weight, i);
      red.intoArray(batch.red, i);
      green.intoArray(batch.green, i);
      blue.intoArray(batch.blue, i);
    }
  }

  private static void compact(KernelCall kernelCall, Batch batch) {
    if (FLOATS.length() <= 8 && Lanes.isLong(kernelCall)) {
      PlainKernels.shade(kernelCall, batch);
      return;
    }
    float[] ball = kernelCall.spheres.data;
    for (int i = kernelCall.from; i < kernelCall.to; i += FLOATS.length()) {
      FloatVector x = fromArray(FLOATS, batch.x, i);
      FloatVector y = fromArray(FLOATS, batch.y, i);
      FloatVector z = fromArray(FLOATS, batch.z, i);
      FloatVector value = broadcast(FLOATS, 0);
      FloatVector gx = value;
      FloatVector gy = value;
      FloatVector gz = value;
      FloatVector weight = value;
      FloatVector red = value;
      FloatVector green = value;
      FloatVector blue = value;
      for (int n = 0; n < kernelCall.count; n++) {
        int b = kernelCall.near[n];
        FloatVector dx = x.sub(ball[b + X]);
        FloatVector dy = y.sub(ball[b + Y]);
        FloatVector dz = z.sub(ball[b + Z]);
        FloatVector rest =
            broadcast(FLOATS, 1)
                .sub(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz).add(TINY)).mul(ball[b + FADE]));
        rest = rest.add(rest.abs());
        FloatVector influence = rest.mul(rest).mul(ball[b + STRENGTH]);
        FloatVector slope = rest.mul(-8 * ball[b + STRENGTH] * ball[b + FADE]);
        FloatVector share = influence.mul(influence);
        value = value.add(influence);
        gx = gx.add(slope.mul(dx));
        gy = gy.add(slope.mul(dy));
        gz = gz.add(slope.mul(dz));
        weight = weight.add(share);
        red = red.add(share.mul(ball[b + RED]));
        green = green.add(share.mul(ball[b + GREEN]));
        blue = blue.add(share.mul(ball[b + BLUE]));
      }
      value.intoArray(batch.value, i);
      gx.intoArray(batch.gx, i);
      gy.intoArray(batch.gy, i);
      gz.intoArray(batch.gz, i);
      weight.intoArray(batch.weight, i);
      red.intoArray(batch.red, i);
      green.intoArray(batch.green, i);
      blue.intoArray(batch.blue, i);
    }
  }
}
