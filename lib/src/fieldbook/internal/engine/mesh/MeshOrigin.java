package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.mesh.Mesh;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** What a {@link Mesh} remembers of the run of marching cubes that made it. */
public final class MeshOrigin {
  private static final VarHandle SOURCE =
      Reflect.privateField(Mesh.class, "source", Extraction.class);

  private MeshOrigin() {}

  /** Null if marching cubes did not make the mesh. */
  static @Nullable Extraction of(Mesh mesh) {
    return (Extraction) SOURCE.get(mesh);
  }

  static void set(Mesh mesh, Extraction source) {
    SOURCE.set(mesh, source);
  }

  /** Whether it is the mesh of a solid that did not fit in the cube from -1 to 1. */
  public static boolean outgrewUnitCube(Mesh mesh) {
    Extraction source = of(mesh);
    return source != null && !source.cube().equals(GridCube.UNIT);
  }

  /** Refuses a mesh with no triangles, and names the likely cause. */
  public static void requireTriangles(Mesh mesh) {
    if (mesh.triangleCount() == 0) {
      Extraction source = of(mesh);
      throw new BadInput(
          "the mesh is empty" + (source == null ? "" : ": " + EmptyMesh.cause(source)));
    }
  }
}
