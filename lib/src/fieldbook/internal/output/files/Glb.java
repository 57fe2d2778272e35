package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fieldbook.base.Picture;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Binary glTF: a JSON chunk that describes one mesh, then a chunk of its arrays. */
final class Glb {
  private static final int FLOAT = 5126;
  private static final int UNSIGNED_INT = 5125;
  private static final int VERTICES = 34962;
  private static final int INDICES = 34963;

  private final List<byte[]> parts = new ArrayList<>();
  private final ObjectNode root = JsonNodeFactory.instance.objectNode();
  private int length;

  private Glb() {}

  static void write(Mesh mesh, OutputStream out) throws IOException {
    Glb glb = new Glb();
    glb.describe(mesh);
    String text = Json.text(glb.root);
    byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(UTF_8);
    out.write(
        bytes(20)
            .put("glTF".getBytes(UTF_8))
            .putInt(2)
            .putInt(28 + json.length + glb.length)
            .putInt(json.length)
            .put("JSON".getBytes(UTF_8))
            .array());
    out.write(json);
    out.write(bytes(8).putInt(glb.length).put("BIN\0".getBytes(UTF_8)).array());
    for (byte[] part : glb.parts) {
      out.write(part);
      out.write(new byte[-part.length & 3]);
    }
  }

  private void describe(Mesh mesh) {
    root.putObject("asset").put("version", "2.0").put("generator", "Fieldbook");
    root.put("scene", 0).putArray("scenes").addObject().putArray("nodes").add(0);
    root.putArray("nodes").addObject().put("mesh", 0);
    ObjectNode primitive = root.putArray("meshes").addObject().putArray("primitives").addObject();
    ObjectNode material = root.putArray("materials").addObject();
    ObjectNode surface =
        material
            .putObject("pbrMetallicRoughness")
            .put("metallicFactor", 0)
            .put("roughnessFactor", 0.5);
    ObjectNode attributes = primitive.put("material", 0).putObject("attributes");
    int count = mesh.vertexCount();
    attributes.put("POSITION", vectors(count, mesh.x, mesh.y, mesh.z));
    Bounds box = mesh.bounds();
    ObjectNode positions = root.withObject("/accessors/0");
    positions
        .putArray("min")
        .add((double) box.minX())
        .add((double) box.minY())
        .add((double) box.minZ());
    positions
        .putArray("max")
        .add((double) box.maxX())
        .add((double) box.maxY())
        .add((double) box.maxZ());
    attributes.put("NORMAL", vectors(count, mesh.nx, mesh.ny, mesh.nz));
    Picture texture = mesh.texture;
    if (texture != null) {
      attributes.put("TEXCOORD_0", vectors(count, mesh.u, mesh.v));
      root.putArray("images")
          .addObject()
          .put("mimeType", "image/png")
          .put("bufferView", parts.size());
      view(Png.encode(texture));
      root.putArray("textures").addObject().put("source", 0);
      surface.putObject("baseColorTexture").put("index", 0);
      material.put("doubleSided", true);
    } else if (mesh.colored) {
      attributes.put("COLOR_0", vectors(count, linear(mesh, 16), linear(mesh, 8), linear(mesh, 0)));
    }
    ByteBuffer indices = bytes(12 * mesh.triangleCount());
    indices.asIntBuffer().put(mesh.corners, 0, 3 * mesh.triangleCount());
    primitive.put(
        "indices", accessor(indices, INDICES, UNSIGNED_INT, 3 * mesh.triangleCount(), "SCALAR"));
    root.putArray("buffers").addObject().put("byteLength", length);
  }

  /** One channel of the colours as linear light, which glTF wants where ours are sRGB. */
  private static float[] linear(Mesh mesh, int shift) {
    float[] channel = new float[mesh.vertexCount()];
    for (int i = 0; i < channel.length; i++) {
      double shown = (mesh.colors[i] >> shift & 255) / 255.0;
      channel[i] =
          (float) (shown <= 0.04045 ? shown / 12.92 : Math.pow((shown + 0.055) / 1.055, 2.4));
    }
    return channel;
  }

  private int vectors(int count, float[]... components) {
    ByteBuffer data = bytes(4 * count * components.length);
    for (int i = 0; i < count; i++) {
      for (float[] component : components) {
        data.putFloat(component[i]);
      }
    }
    return accessor(data, VERTICES, FLOAT, count, "VEC" + components.length);
  }

  @SuppressWarnings("ByteBufferBackingArray") // It comes from allocate().
  private int accessor(ByteBuffer data, int target, int componentType, int count, String type) {
    ArrayNode accessors = root.withArrayProperty("accessors");
    accessors
        .addObject()
        .put("bufferView", parts.size())
        .put("componentType", componentType)
        .put("count", count)
        .put("type", type);
    view(data.array()).put("target", target);
    return accessors.size() - 1;
  }

  /** Appends a part. Each starts at a multiple of four bytes. */
  private ObjectNode view(byte[] part) {
    ObjectNode view =
        root.withArrayProperty("bufferViews")
            .addObject()
            .put("buffer", 0)
            .put("byteOffset", length)
            .put("byteLength", part.length);
    parts.add(part);
    length += part.length + (-part.length & 3);
    return view;
  }

  private static ByteBuffer bytes(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
