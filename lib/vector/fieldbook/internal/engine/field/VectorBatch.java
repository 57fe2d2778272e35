package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.Lanes.FLOATS;

import fieldbook.internal.engine.base.ByteRounding;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** The vector versions of {@link PlainKernels#reached} and {@link PlainKernels#blend}. */
final class VectorBatch {
  static final ThresholdMask COMPARER =
      (values, from, threshold) ->
          reached(values, from, threshold) & 0xffffffffL
              | (long) reached(values, from + 32, threshold) << 32;
  static final ColorResolver BLENDER = VectorBatch::blend;

  /** Floats whose bits are 1, 2, 4 and so on. Java 17 cannot turn a mask into bits quickly. */
  private static final float[] BITS = new float[32];

  static {
    for (int i = 0; i < BITS.length; i++) {
      BITS[i] = Float.intBitsToFloat(1 << i);
    }
  }

  private VectorBatch() {}

  private static int reached(float[] values, int from, float threshold) {
    FloatVector none = FloatVector.zero(FLOATS);
    IntVector bits = none.reinterpretAsInts();
    for (int i = 0; i < 32; i += FLOATS.length()) {
      VectorMask<Float> inside =
          FloatVector.fromArray(FLOATS, values, from + i).compare(VectorOperators.GE, threshold);
      bits =
          bits.or(none.blend(FloatVector.fromArray(FLOATS, BITS, i), inside).reinterpretAsInts());
    }
    return bits.reduceLanes(VectorOperators.OR);
  }

  private static void blend(Batch batch) {
    for (int i = 0; i < batch.count; i += FLOATS.length()) {
      FloatVector scale =
          FloatVector.broadcast(FLOATS, 1)
              .div(FloatVector.fromArray(FLOATS, batch.weight, i).add(ColorResolver.TRACE));
      IntVector color = IntVector.broadcast(Lanes.INTS, 255);
      for (int channel = 0; channel < 3; channel++) {
        float[] sums = channel == 0 ? batch.red : channel == 1 ? batch.green : batch.blue;
        IntVector part =
            FloatVector.fromArray(FLOATS, sums, i)
                .add(ColorResolver.GREY)
                .mul(scale)
                .mul(255)
                .add(ByteRounding.ROUNDER)
                .reinterpretAsInts();
        color =
            color
                .lanewise(VectorOperators.LSHL, 8)
                .or(
                    part.max(ByteRounding.ROUNDED_ZERO)
                        .min(ByteRounding.ROUNDED_ZERO + 255)
                        .and(255));
      }
      color.intoArray(batch.colors, i);
    }
  }
}
