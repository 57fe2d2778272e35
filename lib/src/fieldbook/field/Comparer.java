package fieldbook.field;

import fieldbook.base.Tuned;

/** Compares samples with a threshold, 64 at a time. */
interface Comparer {
  Tuned<Comparer> TUNED =
      new Tuned<>(
          Comparer.class,
          PlainKernels::reached,
          "VectorBatch.COMPARER",
          () -> {
            float[] values = new float[64];
            return comparer -> comparer.reached(values, 0, 1);
          });

  /** Bit i says whether {@code values[from + i]} reaches the threshold. */
  long reached(float[] values, int from, float threshold);
}
