package fieldbook.internal.engine.field;

/**
 * Samples balls on whole blocks of a grid, as cubes of 2 by 2 by 2 points. A cube's corners have
 * only two offsets from a ball along each axis. So eight samples take six squares and not 24, and
 * every bit of them stays the same.
 */
final class CubeSampler {
  private final Batch cubes = new Batch();

  /** Where each cube's first corner is among the points. */
  private final int[] starts = new int[Batch.CAPACITY / 8];

  private int side;

  /** Whether there is a kernel at hand that shares the squares. */
  static boolean isQuicker(PackedBalls spheres, Batch batch) {
    if (batch.blockSide == 0
        || spheres.falloff != StandardFalloff.INVERSE_SQUARE
        || spheres.end == 0) {
      return false;
    }
    return Kernels.of(Kernel.Task.SAMPLE_CUBES, spheres.falloff).isVectorised();
  }

  void sample(PackedBalls spheres, Batch batch) {
    if (side != batch.blockSide) {
      layOut(batch.blockSide);
    }
    int plane = side * side;
    int diagonal = 1 + side + plane;
    cubes.count = batch.count / 8;
    for (int n = 0; n < cubes.count; n++) {
      int at = starts[n];
      cubes.x[n] = batch.x[at];
      cubes.y[n] = batch.y[at];
      cubes.z[n] = batch.z[at];
      cubes.first[n] = batch.x[at + diagonal];
      cubes.second[n] = batch.y[at + diagonal];
      cubes.third[n] = batch.z[at + diagonal];
    }
    cubes.sweep.run(Kernel.Task.SAMPLE_CUBES, spheres, cubes, 0, 0);
    for (int corner = 0; corner < 8; corner += 2) {
      int offset = (corner >> 1 & 1) * side + (corner >> 2) * plane;
      float[] left = cubes.sums[corner];
      float[] right = cubes.sums[corner + 1];
      for (int n = 0; n < cubes.count; n++) {
        batch.value[starts[n] + offset] = left[n];
        batch.value[starts[n] + offset + 1] = right[n];
      }
    }
  }

  private void layOut(int blockSide) {
    side = blockSide;
    int count = 0;
    for (int at = 0; at < Batch.CAPACITY; at++) {
      if (at % 2 == 0 && at / side % 2 == 0 && at / side / side % 2 == 0) {
        starts[count++] = at;
      }
    }
  }
}
