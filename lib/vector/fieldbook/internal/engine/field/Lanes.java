package fieldbook.internal.engine.field;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vectors that the vector versions use: the processor's widest, up to 16 floats.
 *
 * <p>The vector versions repeat themselves and pass no vector to a helper. A vector that crosses a
 * call which the JIT compiler has not inlined becomes an object, and the loop a hundred times
 * slower.
 */
public final class Lanes {
  public static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > 16
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  public static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

  private Lanes() {}

  /**
   * Whether a run has so many points that a plain loop's start costs next to nothing. With narrow
   * vectors, some plain loops are then the quicker ones, and their vector versions hand over.
   */
  static boolean isLong(KernelCall kernelCall) {
    return kernelCall.to - kernelCall.from >= 512;
  }
}
