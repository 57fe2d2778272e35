package fieldbook.io;

import fieldbook.internal.output.files.MeshWriter;
import fieldbook.mesh.Mesh;
import java.nio.file.Path;

/** Saves a mesh as an STL, OBJ, PLY, GLB or 3MF file. The mesh is not turned, so y stays up. */
public final class MeshFile {
  private MeshFile() {}

  /**
   * Saves a mesh in its own units. Any file of that name is replaced.
   *
   * @param mesh it must have at least one triangle
   * @param file its name ends in .stl, .obj, .ply, .glb or .3mf, which chooses the format
   */
  public static void write(Mesh mesh, Path file) {
    MeshWriter.write(mesh, file);
  }

  /**
   * Saves a mesh at a size of your choice.
   *
   * @param mesh it must have at least one triangle
   * @param file its name ends in .stl, .obj, .ply, .glb or .3mf, which chooses the format
   * @param millimetres the length of its longest side in the file, such as 80
   */
  public static void write(Mesh mesh, Path file, double millimetres) {
    MeshWriter.write(mesh, file, millimetres);
  }
}
