package fieldbook.field;

/** The innermost loops. Every implementation gives the same bits, so they can be swapped freely. */
interface Kernels {
  /** Sets the batch's values. */
  void sample(Spheres spheres, Batch batch);

  /** Sets the batch's low and high, from each ball's farthest and nearest point of each box. */
  void bound(Spheres spheres, Batch batch, float half, float halfDepth);

  /** Sets the batch's values, gradients and colours. A colour weighs its influence squared. */
  void shade(Spheres spheres, Batch batch);

  /** Bit i says whether {@code values[from + i]} reaches the level, for up to 64 values. */
  long reached(float[] values, int from, int count, float level);
}
