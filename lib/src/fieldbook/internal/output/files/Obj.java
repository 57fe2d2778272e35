package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Picture;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.mesh.WeldedVertices;
import fieldbook.mesh.Mesh;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Wavefront OBJ, streamed a line at a time, with a material and a texture beside it if needed. */
final class Obj {
  private Obj() {}

  static void write(Mesh mesh, String title, Path file) {
    Picture texture = mesh.texture;
    String comment = "# " + title + "\n";
    if (texture == null) {
      AtomicFile.write(file, out -> geometry(mesh, comment, out));
      return;
    }
    String stem = plainStem(file);
    String material =
        "newmtl sheet\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd " + stem + ".texture.png\n";
    try (AtomicFile obj = new AtomicFile(file);
        AtomicFile mtl = new AtomicFile(file.resolveSibling(stem + ".mtl"));
        AtomicFile png = new AtomicFile(file.resolveSibling(stem + ".texture.png"))) {
      obj.fill(out -> geometry(mesh, comment + "mtllib " + stem + ".mtl\nusemtl sheet\n", out));
      mtl.fill(out -> out.write(material.getBytes(UTF_8)));
      png.fill(out -> out.write(Png.encode(texture)));
      png.finish();
      mtl.finish();
      obj.finish();
    }
  }

  /**
   * OBJ has no quoting: a space, a # or a leading dash in a name would be read as syntax. Such a
   * name is simplified, and a checksum keeps it apart from others that simplify alike.
   */
  private static String plainStem(Path file) {
    String stem = AtomicFile.stem(file);
    String plain = stem.replaceAll("^-|[^A-Za-z0-9._-]", "_");
    return plain.equals(stem) ? stem : plain + "-" + Integer.toHexString(stem.hashCode());
  }

  private static void geometry(Mesh mesh, String header, OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    boolean textured = mesh.texture != null;
    out.write(header);
    WeldedVertices welded = new WeldedVertices(mesh);
    for (int place = 0; place < welded.count(); place++) {
      int i = welded.vertexAt(place);
      out.write("v " + mesh.x[i] + " " + mesh.y[i] + " " + mesh.z[i] + "\n");
    }
    for (int i = 0; i < mesh.vertexCount() && textured; i++) {
      out.write("vt " + mesh.u[i] + " " + (1 - mesh.v[i]) + "\n"); // OBJ's v runs upward.
    }
    for (int i = 0; i < mesh.vertexCount(); i++) {
      out.write("vn " + mesh.nx[i] + " " + mesh.ny[i] + " " + mesh.nz[i] + "\n");
    }
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      int n = mesh.corners[at] + 1;
      out.write(
          (at % 3 == 0 ? "f " : " ")
              + (welded.placeOf(n - 1) + 1)
              + "/"
              + (textured ? n : "")
              + "/"
              + n
              + (at % 3 == 2 ? "\n" : ""));
    }
    out.flush();
  }
}
