package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.VectorSwitch;

/** Compares samples with a threshold, 64 at a time. */
interface ThresholdMask {
  VectorSwitch<ThresholdMask> SWITCH =
      new VectorSwitch<>(
          ThresholdMask.class,
          PlainKernels::reached,
          "VectorBatch.COMPARER",
          () -> {
            float[] values = new float[64];
            return comparer -> comparer.reached(values, 0, 1);
          });

  /** Bit i says whether {@code values[from + i]} reaches the threshold. */
  long reached(float[] values, int from, float threshold);
}
