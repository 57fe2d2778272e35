package fieldbook.internal.engine.mesh;

import fieldbook.mesh.Mesh;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Marks a mesh that {@code solid.mesh()} made.
 *
 * @param real for a window's draft, this waits for the real mesh
 * @param onShown is told whenever the stage shows the mesh
 */
public record SolidOrigin(@Nullable Supplier<Mesh> real, Runnable onShown) {
  /** The mark of a mesh that is no draft. */
  static final SolidOrigin FINISHED = new SolidOrigin(null, () -> {});

  /** The real mesh, which is the marked one itself unless that is a draft. */
  public Mesh realOr(Mesh marked) {
    return real == null ? marked : real.get();
  }

  /** The mark for a copy of the mesh that is so many times as large. */
  public SolidOrigin scaled(float factor) {
    Supplier<Mesh> unscaled = real;
    return unscaled == null ? this : new SolidOrigin(() -> unscaled.get().scaled(factor), onShown);
  }
}
