package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.lang.invoke.VarHandle;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link Mesh} remembers of how it was made: by marching cubes, or by a solid. */
public final class MeshOrigin {
  private static final VarHandle SOURCE =
      Reflect.privateField(Mesh.class, "source", Extraction.class);
  private static final VarHandle SOLID =
      Reflect.privateField(Mesh.class, "solid", SolidOrigin.class);

  /** A solid may touch the walls of the cube from -1 to 1, give or take some rounding. */
  private static final float WALL = 1.001f;

  private MeshOrigin() {}

  /** Null if marching cubes did not make the mesh. */
  static @Nullable Extraction of(Mesh mesh) {
    return (Extraction) SOURCE.get(mesh);
  }

  static void set(Mesh mesh, Extraction source) {
    SOURCE.set(mesh, source);
  }

  private static @Nullable SolidOrigin solidOf(Mesh mesh) {
    return (SolidOrigin) SOLID.get(mesh);
  }

  public static void markAsSolid(Mesh mesh) {
    SOLID.set(mesh, SolidOrigin.FINISHED);
  }

  /** {@code real} gives the mesh that the draft stands for. */
  public static void markAsDraft(Mesh mesh, Supplier<Mesh> real, Runnable onShown) {
    SOLID.set(mesh, new SolidOrigin(real, onShown));
  }

  /**
   * A sketch may keep a draft and not ask for it again. Showing it says that it is still wanted.
   */
  public static void noteShown(Mesh mesh) {
    SolidOrigin origin = solidOf(mesh);
    if (origin != null) {
      origin.onShown().run();
    }
  }

  /** Whether {@code solid.mesh()} made it. */
  public static boolean isOfSolid(Mesh mesh) {
    return solidOf(mesh) != null;
  }

  /** The mesh itself; or for a window's draft, the real one. No file ever gets a draft. */
  public static Mesh finished(Mesh mesh) {
    SolidOrigin origin = solidOf(mesh);
    return origin == null ? mesh : origin.realOr(mesh);
  }

  /** Turns a draft into its real mesh, whose arrays it takes over. */
  public static void refill(Mesh draft, Mesh real) {
    if (solidOf(draft) == null) {
      return; // The sketch has put something else into it.
    }
    draft.x = real.x;
    draft.y = real.y;
    draft.z = real.z;
    draft.nx = real.nx;
    draft.ny = real.ny;
    draft.nz = real.nz;
    draft.colors = real.colors;
    draft.corners = real.corners;
    draft.resize(real.vertexCount(), real.triangleCount());
    markAsSolid(draft);
  }

  /** Whether it is the mesh of a solid that did not fit in the cube from -1 to 1. */
  public static boolean outgrewUnitCube(Mesh mesh) {
    if (solidOf(mesh) != null) {
      Bounds box = mesh.bounds();
      return Math.min(box.minX(), Math.min(box.minY(), box.minZ())) < -WALL
          || Math.max(box.maxX(), Math.max(box.maxY(), box.maxZ())) > WALL;
    }
    Extraction source = of(mesh);
    return source != null && !source.cube().equals(GridCube.UNIT);
  }

  /** Refuses a mesh with no triangles, and names the likely cause. */
  public static void requireTriangles(Mesh mesh) {
    if (mesh.triangleCount() == 0) {
      Extraction source = of(mesh);
      String cause =
          source != null
              ? EmptyMesh.cause(source)
              : solidOf(mesh) != null ? EmptyMesh.OF_SOLID : "";
      throw new BadInput("the mesh is empty" + (cause.isEmpty() ? "" : ": " + cause));
    }
  }
}
