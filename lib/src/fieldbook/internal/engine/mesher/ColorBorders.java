package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.TintedField;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Colours a mesh. A mesh has colours only at its corners, so its triangles are cut wherever the
 * colour jumps or changes unevenly. The cuts leave its shape as it is.
 */
final class ColorBorders {
  private static final int MOST_ROUNDS = 24;

  /** Colours that are as fine as noise would never be done, so the cutting stops here. */
  private static final int MOST_NEW_TRIANGLES = 1_000_000;

  /** Colours are sampled at least so many times across the whole mesh. */
  private static final int SAMPLES_ACROSS = 160;

  private record Corner(Vec3 point, Vec3 normal) {}

  private record ColoredCorner(Corner corner, int color) {}

  /** The same for both of the triangles that share it. */
  private record Edge(Vec3 low, Vec3 high) {
    static Edge between(Vec3 a, Vec3 b) {
      int axis = a.x() != b.x() ? 0 : a.y() != b.y() ? 1 : 2;
      return a.get(axis) < b.get(axis) ? new Edge(a, b) : new Edge(b, a);
    }
  }

  /** A triangle. Its colours are empty until it has been looked at. */
  private record Facet(List<Corner> corners, List<Integer> colors) {
    Facet(Corner a, Corner b, Corner c) {
      this(List.of(a, b, c), new ArrayList<>(3));
    }

    Corner corner(int n) {
      return corners.get(n % 3);
    }

    Edge edge(int n) {
      return Edge.between(corner(n).point(), corner(n + 1).point());
    }

    Triangle triangle() {
      return new Triangle(corner(0).point(), corner(1).point(), corner(2).point());
    }
  }

  private final ColorProbe probe;
  private final Map<Edge, Vec3> cuts = new HashMap<>();
  private List<Facet> facets = new ArrayList<>();

  private ColorBorders(Mesh plain, Field.Tint tint, double tolerance) {
    probe = new ColorProbe(tint, tolerance, plain.bounds().longestSide() / SAMPLES_ACROSS);
    for (int at = 0; at < 3 * plain.triangleCount(); at += 3) {
      facets.add(new Facet(corner(plain, at), corner(plain, at + 1), corner(plain, at + 2)));
    }
  }

  private static Corner corner(Mesh mesh, int at) {
    int i = mesh.corners[at];
    return new Corner(
        new Vec3(mesh.x[i], mesh.y[i], mesh.z[i]), new Vec3(mesh.nx[i], mesh.ny[i], mesh.nz[i]));
  }

  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // Marching cubes takes the same lock.
  static Mesh paint(Mesh plain, Field.Tint tint, double tolerance) {
    ColorBorders borders = new ColorBorders(plain, tint, tolerance);
    // Processing's color() keeps its working in the canvas, so threads take turns.
    synchronized (TintedField.class) {
      for (int round = 0; ; round++) {
        borders.findCuts();
        if (borders.cuts.isEmpty()
            || round == MOST_ROUNDS
            || borders.facets.size() > plain.triangleCount() + MOST_NEW_TRIANGLES) {
          return borders.toMesh();
        }
        borders.cutAll();
      }
    }
  }

  private void findCuts() {
    cuts.clear();
    for (Facet facet : facets) {
      if (facet.colors().isEmpty()) {
        probe.lookAt(facet.triangle());
        for (int n = 0; n < 3; n++) {
          facet.colors().add(probe.cornerColor(n));
          Vec3 cut = probe.cutOnSide(n);
          if (cut != null) {
            cuts.putIfAbsent(facet.edge(n), cut.roundedToFloats());
          }
        }
      }
    }
    for (Facet facet : cuts.isEmpty() ? List.<Facet>of() : facets) {
      if (isTooThinToCut(facet.triangle())) {
        cuts.keySet().removeAll(List.of(facet.edge(0), facet.edge(1), facet.edge(2)));
      }
    }
  }

  /** A cut is rounded to floats, and that could turn a part of such a sliver over. */
  private static boolean isTooThinToCut(Triangle triangle) {
    float reach = (float) Math.max(triangle.a().length(), triangle.b().length());
    return triangle.thickness() < 64 * Math.ulp(reach);
  }

  private void cutAll() {
    List<Facet> whole = facets;
    facets = new ArrayList<>();
    whole.forEach(this::cut);
  }

  private void cut(Facet facet) {
    for (int n = 0; n < 3; n++) {
      Vec3 point = cuts.get(facet.edge(n));
      if (point != null) {
        Corner middle = between(facet.corner(n), facet.corner(n + 1), point);
        cut(new Facet(facet.corner(n), middle, facet.corner(n + 2)));
        cut(new Facet(middle, facet.corner(n + 1), facet.corner(n + 2)));
        return;
      }
    }
    facets.add(facet);
  }

  private static Corner between(Corner a, Corner b, Vec3 point) {
    Vec3 normal =
        a.normal().times(point.distance(b.point())).plus(b.normal(), point.distance(a.point()));
    return new Corner(point, normal.unit().roundedToFloats());
  }

  private Mesh toMesh() {
    Map<ColoredCorner, Integer> numbers = new LinkedHashMap<>();
    int[] corners = new int[3 * facets.size()];
    for (int at = 0; at < corners.length; at++) {
      Facet facet = facets.get(at / 3);
      ColoredCorner key = new ColoredCorner(facet.corner(at), facet.colors().get(at % 3));
      corners[at] = numbers.computeIfAbsent(key, absent -> numbers.size());
    }
    Mesh mesh = new Mesh();
    mesh.resize(numbers.size(), facets.size());
    mesh.colored = true;
    System.arraycopy(corners, 0, mesh.corners, 0, corners.length);
    numbers.forEach(
        (key, i) -> {
          ShadedMesh.setVertex(mesh, i, key.corner().point(), key.corner().normal());
          mesh.colors[i] = key.color() | 0xff000000;
        });
    return mesh;
  }
}
