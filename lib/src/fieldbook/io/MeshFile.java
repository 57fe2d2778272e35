package fieldbook.io;

import fieldbook.internal.output.files.MeshWriter;
import fieldbook.mesh.Mesh;
import java.nio.file.Path;

/**
 * Writes meshes as binary STL, OBJ, PLY, GLB or 3MF, in the mesh's own right-handed coordinates.
 */
public final class MeshFile {
  private MeshFile() {}

  /** Writes the format that the file's extension names. */
  public static void write(Mesh mesh, Path file) {
    MeshWriter.write(mesh, file);
  }

  /** The same, scaled so that the longest side is so many millimetres. */
  public static void write(Mesh mesh, Path file, double millimetres) {
    MeshWriter.write(mesh, file, millimetres);
  }
}
