package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.TintedField;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the last few meshes, so that a sketch can ask for the same ones in every frame. */
final class MeshCache {
  private static final int MOST_MESHES = 64;
  private static final int MOST_TRIANGLES = 2_000_000;

  /** The one that was used last comes first. */
  private final List<Entry> entries = new ArrayList<>();

  /** One solid's triangles, and the same in the colours that it had last. */
  static final class Entry {
    private final MeshRequest.Key key;
    private final Extent box;
    private final double tolerance;
    private final Mesh plain;
    private Mesh colored;
    private @Nullable Fingerprint colors;

    private Entry(MeshRequest request, Mesh plain) {
      key = request.key();
      box = request.box();
      tolerance = request.tolerance();
      this.plain = plain;
      colored = plain;
    }

    /** A mesh that the caller may change, in the colours of this solid of the same shape. */
    synchronized Mesh copyFor(Field solid, boolean inWindow) {
      Field.Tint tint = TintedField.tintOf(solid);
      if (tint != null && plain.triangleCount() > 0) {
        Field asNumber = (x, y, z) -> (float) (tint.colorAt(x, y, z) & 0xffffff);
        Fingerprint now = Fingerprint.of(asNumber, box, inWindow);
        if (colors == null || !colors.matches(now)) {
          colored = ColorBorders.paint(plain, tint, tolerance);
          colors = now;
        }
      }
      Mesh copy = (tint == null ? plain : colored).scaled(1);
      MeshOrigin.markAsSolid(copy);
      return copy;
    }
  }

  synchronized @Nullable Entry find(MeshRequest request) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).key.matches(request.key())) {
        entries.add(0, entries.remove(i));
        return entries.get(0);
      }
    }
    return null;
  }

  synchronized Entry add(MeshRequest request, Mesh plain) {
    entries.add(0, new Entry(request, plain));
    while (entries.size() > MOST_MESHES || (entries.size() > 1 && triangles() > MOST_TRIANGLES)) {
      entries.remove(entries.size() - 1);
    }
    return entries.get(0);
  }

  private long triangles() {
    return entries.stream().mapToLong(entry -> entry.plain.triangleCount()).sum();
  }
}
