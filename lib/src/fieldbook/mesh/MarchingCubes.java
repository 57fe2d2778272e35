package fieldbook.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import org.jspecify.annotations.Nullable;

/**
 * Turns a field into a mesh of triangles that you can draw. It finds the surface where the field
 * equals a threshold, by sampling the field on a grid. Get one from {@code stage.cubes()}.
 *
 * <p>The grid covers the cube from -1 to 1. For a solid that does not fit in there, the cube is
 * moved and resized to cover all of it. The mesh has no holes: where the surface meets a wall of
 * the cube, the wall closes it. The result is the same on any number of threads.
 */
public final class MarchingCubes {
  /** Null until it is needed, since the stage puts in one that shares the stage's threads. */
  private @Nullable SurfaceExtractor extractor;

  /** For use without a stage. It uses every core. In a sketch, call {@code stage.cubes()}. */
  public MarchingCubes() {}

  /**
   * Finds the surface by the fastest method. The next call refills the same mesh.
   *
   * @param field the balls, formula or solid to find the surface of
   * @param threshold the value of the field on the surface; usually 1 for balls, and 0 for a solid
   * @param samples how many grid points there are along each axis, from 2 to 512; 128 is usual
   */
  public Mesh extract(Field field, float threshold, int samples) {
    return extractor().extract(field, threshold, samples);
  }

  /**
   * Finds the surface by a method of your choice.
   *
   * @param field the balls, formula or solid to find the surface of
   * @param threshold the value of the field on the surface; usually 1 for balls, and 0 for a solid
   * @param samples how many grid points there are along each axis, from 2 to 512; 128 is usual
   * @param search how to find the cells that the surface passes through
   */
  public Mesh extract(Field field, float threshold, int samples, Search search) {
    return extractor().extract(field, threshold, samples, search);
  }

  /**
   * Puts the surface into a mesh of your own, and returns that mesh.
   *
   * @param field the balls, formula or solid to find the surface of
   * @param threshold the value of the field on the surface; usually 1 for balls, and 0 for a solid
   * @param samples how many grid points there are along each axis, from 2 to 512; 128 is usual
   * @param search how to find the cells that the surface passes through
   * @param into the mesh to refill; what it held is lost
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
