package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.Limits;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a mesh is drawn with.
 *
 * @param name a variant of mesh.frag or, with {@code uniforms}, a fragment shader of the user's
 */
public record MeshStyle(String name, float opacity, @Nullable Map<String, Float> uniforms) {
  public MeshStyle {
    Limits.check("opacity", opacity, 0, 1);
  }

  boolean isOwn() {
    return uniforms != null;
  }

  boolean is(String variant) {
    return !isOwn() && name.equals(variant);
  }

  /** Whether the studio's light falls on it. The others show their colours as they are. */
  boolean isLit() {
    return isOwn() || !(is("NORMALS") || is("WIREFRAME") || is("FLAT") || is("SLICE"));
  }

  /** Whether what is behind it shows through, bent. */
  boolean refracts() {
    return is("JELLY") || is("GLASS") || is("WATER");
  }
}
