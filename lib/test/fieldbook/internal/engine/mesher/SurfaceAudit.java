package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.MeshAudit.along;
import static fieldbook.internal.engine.mesher.MeshAudit.length;
import static fieldbook.internal.engine.mesher.MeshAudit.minus;

import fieldbook.field.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Measures between a mesh and the true surface. It knows that surface only as the place where the
 * field's own Java code changes sign.
 */
public final class SurfaceAudit {
  /** A distance in tolerances, and where it was found. */
  public record Gap(double size, double x, double y, double z) {
    Gap(double size, double[] point) {
      this(size, point[0], point[1], point[2]);
    }

    double[] point() {
      return new double[] {x, y, z};
    }
  }

  private final Field field;
  private final MeshAudit mesh;
  private final double tolerance;
  private final Random random = new Random(1);

  public SurfaceAudit(Field field, MeshAudit mesh, double tolerance) {
    this.field = field;
    this.mesh = mesh;
    this.tolerance = tolerance;
  }

  private boolean isInside(double[] p) {
    return field.at((float) p[0], (float) p[1], (float) p[2]) > 0;
  }

  private double[] direction() {
    double[] way = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
    return along(new double[3], way, 1 / length(way));
  }

  /** The first point of the surface along a ray, looking in so many steps. */
  private double @Nullable [] hit(double[] from, double[] way, double reach, int steps) {
    boolean inside = isInside(from);
    for (int step = 1; step <= steps; step++) {
      double near = reach * (step - 1) / steps;
      double far = reach * step / steps;
      if (isInside(along(from, way, far)) != inside) {
        while (far - near > tolerance / 100) {
          double middle = (near + far) / 2;
          boolean same = isInside(along(from, way, middle)) == inside;
          near = same ? middle : near;
          far = same ? far : middle;
        }
        return along(from, way, far);
      }
    }
    return null;
  }

  /** The farthest from the surface of so many random points of the mesh. */
  public Gap meshToSurface(int samples) {
    Gap worst = new Gap(0, 0, 0, 0);
    for (int i = 0; i < samples && mesh.triangles.length > 0; i++) {
      int t = random.nextInt(mesh.triangles.length);
      double[] side = minus(mesh.corner(t, 2), mesh.corner(t, 1));
      double[] onSide = along(mesh.corner(t, 1), side, random.nextDouble());
      double share = Math.min(1, 1.2 * random.nextDouble());
      double[] point = along(mesh.corner(t, 0), minus(onSide, mesh.corner(t, 0)), share);
      double[] normal = mesh.normal(t);
      double nearest = 3;
      for (int tries = 0; tries < 600 && nearest > Math.max(0.5, worst.size()); tries++) {
        double sign = isInside(point) ? 1 : -1;
        double[] way =
            tries > 0 ? direction() : along(new double[3], normal, sign / length(normal));
        double[] found = hit(point, way, nearest * tolerance, 12);
        nearest = found == null ? nearest : length(minus(found, point)) / tolerance;
      }
      worst = nearest > worst.size() ? new Gap(nearest, point) : worst;
    }
    return worst;
  }

  /**
   * The farthest from the mesh of the surface's points on so many random rays. From the worst few
   * it then wanders on to worse ones, which leads it to any edge or corner that was cut off.
   */
  public Gap surfaceToMesh(int rays, double radius) {
    List<Gap> gaps = new ArrayList<>(List.of(new Gap(0, 0, 0, 0)));
    for (int i = 0; i < rays; i++) {
      double[] from = along(new double[3], direction(), radius * random.nextDouble());
      double[] found = hit(from, direction(), radius, (int) Math.min(400, radius / tolerance));
      if (found != null) {
        gaps.add(new Gap(mesh.distance(found) / tolerance, found));
      }
    }
    gaps.sort(Comparator.comparingDouble(Gap::size).reversed());
    return gaps.stream()
        .limit(5)
        .map(this::worsened)
        .max(Comparator.comparingDouble(Gap::size))
        .orElseThrow();
  }

  private Gap worsened(Gap start) {
    Gap worst = start;
    for (int i = 0; i < 100; i++) {
      double stride = tolerance * (1 << i % 4);
      double[] found = hit(along(worst.point(), direction(), stride), direction(), 2 * stride, 8);
      double size = found == null ? 0 : mesh.distance(found) / tolerance;
      worst = found != null && size > worst.size() ? new Gap(size, found) : worst;
    }
    return worst;
  }
}
