package fieldbook.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import org.jspecify.annotations.Nullable;

/**
 * Finds the surface where a field equals a threshold, inside the cube from -1 to 1. For a solid
 * that does not fit in there, the cube is moved and resized to cover all of it.
 *
 * <p>The mesh is indexed, closed, manifold and wound outward; the cube's walls cap it. It is the
 * same, bit for bit, for any number of threads.
 */
public final class MarchingCubes {
  /** Null until it is needed, since the stage puts in one that shares the stage's threads. */
  private @Nullable SurfaceExtractor extractor;

  /** For use without a stage. It uses every core. In a sketch, call {@code stage.cubes()}. */
  public MarchingCubes() {}

  /** Finds the surface by the fastest method. The next call refills the same mesh. */
  public Mesh extract(Field field, float threshold, int samples) {
    return extractor().extract(field, threshold, samples);
  }

  /** The same, by a method of your choice. */
  public Mesh extract(Field field, float threshold, int samples, Search search) {
    return extractor().extract(field, threshold, samples, search);
  }

  /**
   * Refills {@code into} with the surface, and returns it.
   *
   * @param samples grid points along each axis
   */
  public Mesh extract(Field field, float threshold, int samples, Search search, Mesh into) {
    return extractor().extract(field, threshold, samples, search, into);
  }

  private SurfaceExtractor extractor() {
    if (extractor == null) {
      extractor = new SurfaceExtractor(Workers.allCores());
    }
    return extractor;
  }
}
