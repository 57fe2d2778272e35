package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the finished triangles into a {@link Mesh}. That has one normal for each vertex, so a
 * vertex on a sharp edge is given once for each side.
 */
final class ShadedMesh {
  /** A normal that is farther from its triangle's than this cosine is of another face. */
  private static final double AGREE = 0.93;

  /** A normal is taken afresh this share of the way from the corner to its triangle's middle. */
  private static final double INWARD = 0.2;

  private final Sampler sampler;
  private final double tolerance;

  ShadedMesh(Sampler sampler, double tolerance) {
    this.sampler = sampler;
    this.tolerance = tolerance;
  }

  /** One of the finished mesh's vertices, and the one before it at the same place, if any. */
  private record Copy(int number, Vec3 point, Vec3 normal, @Nullable Copy earlier) {}

  Mesh of(WorkingMesh working) {
    List<Copy> copies = new ArrayList<>();
    @Nullable Copy[] lastCopy = new Copy[working.vertices.length];
    int[] live = working.liveTriangles();
    int[] corners = new int[3 * live.length];
    Vec3[] own = new Vec3[3];
    for (int t = 0; t < live.length; t++) {
      int first = WorkingMesh.firstCorner(live[t]);
      Triangle triangle = working.triangle(live[t]);
      Vec3 flat = triangle.areaNormal().unit();
      for (int n = 0; n < 3; n++) {
        own[n] = working.vertices[working.corners[first + n]].normalNearest(flat);
      }
      for (int n = 0; n < 3; n++) {
        boolean suits = own[n].dot(flat) > AGREE && curvesEvenly(triangle, own, n);
        Vec3 normal = suits ? own[n] : sampled(triangle, n, own[n], flat);
        int vertex = working.corners[first + n];
        Copy copy = lastCopy[vertex];
        while (copy != null && !copy.normal.isAt(normal)) {
          copy = copy.earlier;
        }
        if (copy == null) {
          copy = new Copy(copies.size(), triangle.corner(n), normal, lastCopy[vertex]);
          copies.add(copy);
          lastCopy[vertex] = copy;
        }
        corners[3 * t + n] = copy.number;
      }
    }
    Mesh mesh = new Mesh();
    mesh.resize(copies.size(), live.length);
    System.arraycopy(corners, 0, mesh.corners, 0, corners.length);
    for (Copy copy : copies) {
      setVertex(mesh, copy.number, copy.point, copy.normal);
    }
    return mesh;
  }

  /**
   * Whether corner n's normal is like one end of an arc along each of its sides. There the tangent
   * at each end passes about as far above the other end, and four times as far as the arc sags.
   */
  private boolean curvesEvenly(Triangle triangle, Vec3[] normals, int n) {
    for (int other = n + 1; other < n + 3; other++) {
      double rise = Math.abs(normals[n].dot(triangle.corner(n), triangle.corner(other)));
      double back = Math.abs(normals[other % 3].dot(triangle.corner(n), triangle.corner(other)));
      if (rise > 4 * tolerance || rise > tolerance / 2 + 8 * back) {
        return false;
      }
    }
    return true;
  }

  /**
   * A corner of a large triangle can lie on a tiny fillet. Its own normal would then smear a nick
   * across the whole triangle, so one from a little way inside stands in for it.
   */
  private Vec3 sampled(Triangle triangle, int n, Vec3 own, Vec3 flat) {
    Vec3 centroid = triangle.centroid();
    Vec3 inner = sampler.at(triangle.corner(n).toward(centroid, INWARD)).normal();
    Vec3 middle = sampler.at(centroid).normal();
    if (inner.distance(own) < 2 * inner.distance(middle) && own.dot(flat) > 0) {
      return own; // The surface goes on turning, so the triangle spans a wave, or is a sliver.
    }
    return inner.dot(flat) > AGREE ? inner : flat;
  }

  static void setVertex(Mesh mesh, int i, Vec3 point, Vec3 normal) {
    mesh.x[i] = (float) point.x();
    mesh.y[i] = (float) point.y();
    mesh.z[i] = (float) point.z();
    mesh.nx[i] = (float) normal.x();
    mesh.ny[i] = (float) normal.y();
    mesh.nz[i] = (float) normal.z();
  }
}
