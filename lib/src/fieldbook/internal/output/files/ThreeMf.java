package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.mesh.WeldedVertices;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The 3D Manufacturing Format: a zip of XML that holds a mesh in millimetres, with its colours. */
final class ThreeMf {
  private static final String XML = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  private static final String MODEL = "3D/3dmodel.model";

  private static final String CONTENT_TYPES =
      """
      <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
      </Types>
      """;

  private static final String RELATIONSHIPS =
      """
      <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
      <Relationship Id="rel0" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
      </Relationships>
      """;

  private static final String MODEL_START =
      """
      <model unit="millimeter" xml:lang="en-US"
       xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
       xmlns:m="http://schemas.microsoft.com/3dmanufacturing/material/2015/02">
      <metadata name="Application">Fieldbook</metadata>
      <resources>
      """;

  /** Every entry has this date, so that the same mesh always gives the same bytes. */
  private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

  private ThreeMf() {}

  /** The format has z up, so a mesh that still has y up is turned where it is placed. */
  static void write(Mesh mesh, boolean zIsUp, OutputStream stream) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(stream);
    Writer out = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
    startEntry("[Content_Types].xml", zip, out);
    out.write(CONTENT_TYPES);
    startEntry("_rels/.rels", zip, out);
    out.write(RELATIONSHIPS);
    startEntry(MODEL, zip, out);
    out.write(MODEL_START);
    object(mesh, colorGroup(mesh, out), out);
    out.write("</resources>\n<build><item objectid=\"2\" transform=\"");
    out.write(placing(mesh.bounds(), zIsUp) + "\"/></build>\n</model>\n");
    out.flush();
    zip.finish();
  }

  private static void startEntry(String name, ZipOutputStream zip, Writer out) throws IOException {
    out.flush();
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(DATE);
    zip.putNextEntry(entry);
    out.write(XML);
  }

  /** Writes each colour once, and returns their numbers. There are none for a plain mesh. */
  private static Map<Integer, Integer> colorGroup(Mesh mesh, Writer out) throws IOException {
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    if (mesh.colored || mesh.texture != null) {
      for (int i = 0; i < mesh.vertexCount(); i++) {
        numbers.putIfAbsent(MeshWriter.color(mesh, i), numbers.size());
      }
      out.write("<m:colorgroup id=\"1\">\n");
      for (int color : numbers.keySet()) {
        out.write(String.format(Locale.ROOT, "<m:color color=\"#%06X\"/>\n", color & 0xffffff));
      }
      out.write("</m:colorgroup>\n");
    }
    return numbers;
  }

  private static void object(Mesh mesh, Map<Integer, Integer> colors, Writer out)
      throws IOException {
    WeldedVertices welded = new WeldedVertices(mesh);
    out.write("<object id=\"2\" type=\"model\"");
    out.write((colors.isEmpty() ? "" : " pid=\"1\" pindex=\"0\"") + "><mesh>\n<vertices>\n");
    for (int place = 0; place < welded.count(); place++) {
      int i = welded.vertexAt(place);
      out.write("<vertex x=\"" + mesh.x[i] + "\" y=\"" + mesh.y[i] + "\" z=\"" + mesh.z[i]);
      out.write("\"/>\n");
    }
    out.write("</vertices>\n<triangles>\n");
    for (int t = 0; t < mesh.triangleCount(); t++) {
      out.write(colors.isEmpty() ? "<triangle" : "<triangle pid=\"1\"");
      for (int n = 1; n <= 3; n++) {
        int vertex = mesh.corners[3 * t + n - 1];
        out.write(" v" + n + "=\"" + welded.placeOf(vertex) + "\"");
        if (!colors.isEmpty()) {
          out.write(" p" + n + "=\"" + colors.get(MeshWriter.color(mesh, vertex)) + "\"");
        }
      }
      out.write("/>\n");
    }
    out.write("</triangles>\n</mesh></object>\n");
  }

  /** Where x, y and z go, and then a move that puts its box's lowest corner at the origin. */
  private static String placing(Bounds box, boolean zIsUp) {
    return zIsUp
        ? "1 0 0 0 1 0 0 0 1 " + (0 - box.minX()) + " " + (0 - box.minY()) + " " + (0 - box.minZ())
        : "1 0 0 0 0 1 0 -1 0 " + (0 - box.minX()) + " " + box.maxZ() + " " + (0 - box.minY());
  }
}
