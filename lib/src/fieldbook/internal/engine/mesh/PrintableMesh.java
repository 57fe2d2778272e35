package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.Extent;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A mesh made ready for a slicer: in millimetres, with z up, standing on z = 0, and with no crumbs.
 *
 * @param parts how many separate solids it has
 * @param crumbVolume that of all the crumbs that were dropped
 */
public record PrintableMesh(Mesh mesh, int parts, int cavities, int crumbs, double crumbVolume) {
  /**
   * STL and OBJ have no word for which way is up. A file for a printer starts with this title, so
   * that it can be turned back when it is loaded.
   */
  public static final String TITLE = "Fieldbook print: millimetres, z up";

  /** A loose part is a crumb if it measures fewer millimetres than this along every axis. */
  static final double SMALLEST = 0.4;

  /** Its longest side becomes so many millimetres. */
  public static PrintableMesh of(Mesh source, double millimetres) {
    return of(source, PrintSize.of(millimetres));
  }

  public static PrintableMesh of(Mesh source, PrintSize size) {
    MeshOrigin.requireTriangles(source);
    List<MeshComponents.Part> all = MeshComponents.of(source);
    List<MeshComponents.Part> solids = all.stream().filter(part -> part.volume() >= 0).toList();
    if (solids.stream().noneMatch(part -> part.volume() > 0)) {
      throw new BadInput("this mesh is inside out");
    }
    double least = leastSize(solids, size);
    List<MeshComponents.Part> crumbs = solids.stream().filter(part -> part.size() < least).toList();
    List<MeshComponents.Part> kept =
        all.stream()
            .filter(
                part ->
                    part.volume() >= 0
                        ? part.size() >= least
                        : crumbs.stream()
                            .noneMatch(
                                crumb ->
                                    crumb.volume() > -part.volume()
                                        && MeshComponents.isWithin(part, crumb, source)))
            .toList();
    Mesh mesh = upright(source, kept);
    Bounds box = mesh.bounds();
    float zoom = (float) size.scale(box.longestSide());
    for (int i = 0; i < mesh.vertexCount(); i++) {
      mesh.x[i] = (mesh.x[i] - (box.minX() + box.maxX()) / 2) * zoom;
      mesh.y[i] = (mesh.y[i] - (box.minY() + box.maxY()) / 2) * zoom;
      mesh.z[i] = (mesh.z[i] - box.minZ()) * zoom;
    }
    int cavities = (int) kept.stream().filter(part -> part.volume() < 0).count();
    double dropped =
        all.stream().mapToDouble(MeshComponents.Part::volume).sum()
            - kept.stream().mapToDouble(MeshComponents.Part::volume).sum();
    return new PrintableMesh(
        mesh,
        kept.size() - cavities,
        cavities,
        crumbs.size(),
        crumbs.isEmpty() ? 0 : dropped * zoom * zoom * zoom);
  }

  /**
   * The size of the smallest part to keep, in the mesh's units. The scale depends on which parts
   * are kept, since a crumb far from the rest would make all else smaller. So parts are taken from
   * the largest down, for as long as the next would be printable at the scale of those so far.
   */
  private static double leastSize(List<MeshComponents.Part> solids, PrintSize size) {
    List<MeshComponents.Part> sorted =
        solids.stream()
            .sorted(Comparator.comparingDouble(MeshComponents.Part::size).reversed())
            .toList();
    Extent kept = sorted.get(0).box();
    double least = sorted.get(0).size();
    for (MeshComponents.Part part : sorted) {
      if (part.size() * size.scale(kept.longestSide()) < SMALLEST) {
        break;
      }
      kept = kept.union(part.box());
      least = part.size();
    }
    return least;
  }

  /** Some parts, given a quarter turn about x. That keeps them right-handed, and so outward. */
  private static Mesh upright(Mesh source, List<MeshComponents.Part> parts) {
    int[] corners =
        parts.stream()
            .flatMapToInt(part -> Arrays.stream(part.triangles().items, 0, part.triangles().size))
            .flatMap(t -> Arrays.stream(source.corners, 3 * t, 3 * t + 3))
            .toArray();
    BitSet used = new BitSet();
    Arrays.stream(corners).forEach(used::set);
    int[] old = used.stream().toArray();
    Mesh mesh = new Mesh();
    mesh.resize(old.length, corners.length / 3);
    mesh.colored = source.colored;
    for (int i = 0; i < old.length; i++) {
      mesh.x[i] = source.x[old[i]];
      mesh.y[i] = -source.z[old[i]];
      mesh.z[i] = source.y[old[i]];
      mesh.nx[i] = source.nx[old[i]];
      mesh.ny[i] = -source.nz[old[i]];
      mesh.nz[i] = source.ny[old[i]];
      mesh.colors[i] = source.colors[old[i]];
    }
    for (int at = 0; at < corners.length; at++) {
      mesh.corners[at] = Arrays.binarySearch(old, corners[at]);
    }
    return mesh;
  }

  /** Its width, depth and height. */
  public List<Double> size() {
    Bounds box = mesh.bounds();
    return Stream.of(box.maxX() - box.minX(), box.maxY() - box.minY(), box.maxZ())
        .map(side -> Words.round(side, 6))
        .toList();
  }

  /** Its size, its volume and its parts, in a line. */
  public String summary() {
    return size().stream().map(side -> Words.number(side, 4)).collect(Collectors.joining(" × "))
        + " mm, "
        + Words.number(mesh.volume() / 1000, 3)
        + " cm³, "
        + counted(parts, "part", "parts")
        + (cavities == 0 ? "" : " with " + counted(cavities, "cavity", "cavities"))
        + "; dropped "
        + (crumbs == 0
            ? "nothing"
            : counted(crumbs, "crumb", "crumbs")
                + ", "
                + Words.number(crumbVolume, 3)
                + " mm³ in all");
  }

  private static String counted(int count, String one, String many) {
    return Words.count(count) + " " + (count == 1 ? one : many);
  }
}
