package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.mesh.MeshComponents;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.internal.engine.mesh.PrintableMesh;
import fieldbook.internal.engine.mesh.WeldedVertices;
import fieldbook.io.MeshFile;
import fieldbook.mesh.Mesh;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The formats behind {@link MeshFile}, and the files for 3D printers. */
public final class MeshWriter {
  private static final List<String> FORMATS = List.of("obj", "stl", "ply", "glb", "3mf");

  private MeshWriter() {}

  /** Writes the format that the file's extension names. */
  public static void write(Mesh mesh, Path file) {
    write(MeshOrigin.finished(mesh), file, false);
  }

  /** The same for a mesh that is ready to print. */
  public static void write(PrintableMesh printable, Path file) {
    write(printable.mesh(), file, true);
  }

  private static void write(Mesh mesh, Path file, boolean print) {
    String format = format(file);
    MeshOrigin.requireTriangles(mesh);
    switch (format) {
      case "obj" -> Obj.write(mesh, print ? PrintableMesh.TITLE : "Fieldbook", file);
      case "stl" ->
          AtomicFile.write(
              file, out -> stl(mesh, print ? PrintableMesh.TITLE : "Fieldbook binary STL", out));
      case "ply" -> AtomicFile.write(file, out -> ply(print ? welded(mesh) : mesh, out));
      case "3mf" -> {
        MeshComponents.requireClosed(mesh);
        AtomicFile.write(file, out -> ThreeMf.write(mesh, print, out));
      }
      default -> AtomicFile.write(file, out -> Glb.write(mesh, out));
    }
  }

  /** The same, scaled so that the longest side is so many millimetres. */
  public static void write(Mesh given, Path file, double millimetres) {
    Mesh mesh = MeshOrigin.finished(given);
    MeshOrigin.requireTriangles(mesh);
    double size =
        format(file).equals("glb") ? millimetres / 1000 : millimetres; // glTF is in metres.
    write(mesh.scaled((float) (size / mesh.bounds().longestSide())), file);
  }

  /** The file's format, or a refusal. */
  public static String format(Path file) {
    return Words.pick("mesh format", AtomicFile.extension(file), FORMATS);
  }

  private static void stl(Mesh mesh, String title, OutputStream out) throws IOException {
    out.write(Arrays.copyOf(title.getBytes(UTF_8), 80));
    ByteBuffer record = ByteBuffer.allocate(50).order(ByteOrder.LITTLE_ENDIAN);
    flush(record.putInt(mesh.triangleCount()), out);
    double[] normal = new double[3];
    for (int t = 0; t < mesh.triangleCount(); t++) {
      mesh.faceNormal(t, normal);
      record.putFloat((float) normal[0]).putFloat((float) normal[1]).putFloat((float) normal[2]);
      int first = widestCorner(mesh, t);
      for (int corner = 0; corner < 3; corner++) {
        int i = mesh.corners[3 * t + (first + corner) % 3];
        record.putFloat(mesh.x[i]).putFloat(mesh.y[i]).putFloat(mesh.z[i]);
      }
      flush(record.putShort((short) 0), out);
    }
  }

  /**
   * Readers check the normal from the two sides at the first corner. At a sliver's sharp end those
   * are nearly parallel, and rounding would swamp the answer.
   */
  private static int widestCorner(Mesh mesh, int triangle) {
    int widest = 0;
    float longest = 0;
    for (int corner = 0; corner < 3; corner++) {
      int a = mesh.corners[3 * triangle + (corner + 1) % 3];
      int b = mesh.corners[3 * triangle + (corner + 2) % 3];
      float dx = mesh.x[a] - mesh.x[b];
      float dy = mesh.y[a] - mesh.y[b];
      float dz = mesh.z[a] - mesh.z[b];
      float opposite = dx * dx + dy * dy + dz * dz;
      if (opposite > longest) {
        longest = opposite;
        widest = corner;
      }
    }
    return widest;
  }

  /** PLY has one normal and colour for each vertex. For a slicer, a closed mesh matters more. */
  private static Mesh welded(Mesh mesh) {
    WeldedVertices places = new WeldedVertices(mesh);
    Mesh welded = mesh.scaled(1);
    welded.resize(places.count(), mesh.triangleCount());
    for (int place = 0; place < places.count(); place++) {
      int i = places.vertexAt(place);
      welded.x[place] = mesh.x[i];
      welded.y[place] = mesh.y[i];
      welded.z[place] = mesh.z[i];
      welded.nx[place] = mesh.nx[i];
      welded.ny[place] = mesh.ny[i];
      welded.nz[place] = mesh.nz[i];
      welded.colors[place] = mesh.colors[i];
    }
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      welded.corners[at] = places.placeOf(mesh.corners[at]);
    }
    return welded;
  }

  private static void ply(Mesh mesh, OutputStream out) throws IOException {
    String header =
        String.join(
            "\n",
            "ply",
            "format binary_little_endian 1.0",
            "comment Fieldbook",
            "element vertex " + mesh.vertexCount(),
            "property float x",
            "property float y",
            "property float z",
            "property float nx",
            "property float ny",
            "property float nz",
            "property uchar red",
            "property uchar green",
            "property uchar blue",
            "element face " + mesh.triangleCount(),
            "property list uchar int vertex_indices",
            "end_header\n");
    out.write(header.getBytes(UTF_8));
    ByteBuffer record = ByteBuffer.allocate(27).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < mesh.vertexCount(); i++) {
      int color = color(mesh, i);
      record.putFloat(mesh.x[i]).putFloat(mesh.y[i]).putFloat(mesh.z[i]);
      record.putFloat(mesh.nx[i]).putFloat(mesh.ny[i]).putFloat(mesh.nz[i]);
      flush(record.put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color), out);
    }
    for (int at = 0; at < 3 * mesh.triangleCount(); at += 3) {
      record.put((byte) 3);
      flush(
          record.putInt(mesh.corners[at]).putInt(mesh.corners[at + 1]).putInt(mesh.corners[at + 2]),
          out);
    }
  }

  /** A vertex's own colour, or its texture's there. */
  static int color(Mesh mesh, int vertex) {
    Picture texture = mesh.texture;
    if (texture != null) {
      return texture.get(
          Math.round(mesh.u[vertex] * (texture.width() - 1)),
          Math.round(mesh.v[vertex] * (texture.height() - 1)));
    }
    return mesh.colored ? mesh.colors[vertex] : 0xffcccccc;
  }

  @SuppressWarnings("ByteBufferBackingArray") // It comes from allocate().
  private static void flush(ByteBuffer record, OutputStream out) throws IOException {
    out.write(record.array(), 0, record.position());
    record.clear();
  }
}
