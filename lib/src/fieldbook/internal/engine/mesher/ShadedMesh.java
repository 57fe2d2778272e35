package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns the finished triangles into a {@link Mesh}. That has one normal for each vertex, so a
 * vertex on a sharp edge is given once for each side.
 */
final class ShadedMesh {
  /** A normal that is farther from its triangle's than this cosine is of another face. */
  private static final double AGREE = 0.93;

  /** The most, in tolerances, that a normal may imply that its triangle's sides are off. */
  private static final double MOST_SAG = 1;

  /** A normal is taken afresh this share of the way from the corner to its triangle's middle. */
  private static final double INWARD = 0.2;

  private record Copy(Vec3 point, Vec3 normal, int earlierCopy) {}

  private final Sampler sampler;
  private final double tolerance;

  ShadedMesh(Sampler sampler, double tolerance) {
    this.sampler = sampler;
    this.tolerance = tolerance;
  }

  Mesh of(WorkingMesh working) {
    List<Copy> copies = new ArrayList<>();
    int[] lastCopy = new int[working.vertices.length];
    Arrays.fill(lastCopy, WorkingMesh.NONE);
    int[] live = working.liveTriangles();
    int[] corners = new int[3 * live.length];
    int count = 0;
    for (int t : live) {
      Triangle triangle = working.triangle(t);
      Vec3 flat = triangle.areaNormal().unit();
      for (int n = 0; n < 3; n++) {
        int number = working.corners[WorkingMesh.firstCorner(t) + n];
        Vertex vertex = working.vertices[number];
        Vec3 normal = normalAt(vertex, triangle, flat);
        int copy = lastCopy[number];
        while (copy != WorkingMesh.NONE && !copies.get(copy).normal().isAt(normal)) {
          copy = copies.get(copy).earlierCopy();
        }
        if (copy == WorkingMesh.NONE) {
          copy = copies.size();
          copies.add(new Copy(vertex.point, normal, lastCopy[number]));
          lastCopy[number] = copy;
        }
        corners[count++] = copy;
      }
    }
    Mesh mesh = new Mesh();
    mesh.resize(copies.size(), count / 3);
    System.arraycopy(corners, 0, mesh.corners, 0, count);
    for (int i = 0; i < copies.size(); i++) {
      setVertex(mesh, i, copies.get(i).point(), copies.get(i).normal());
    }
    return mesh;
  }

  /**
   * A corner of a large triangle can lie on a tiny fillet. Its own normal would then smear a nick
   * across the whole triangle, so one from a little way inside stands in for it.
   */
  private Vec3 normalAt(Vertex corner, Triangle triangle, Vec3 flat) {
    Vec3 own = corner.normalNearest(flat);
    if (suits(own, corner.point, triangle, flat)) {
      return own;
    }
    Vec3 inner = sampler.at(corner.point.toward(triangle.centroid(), INWARD)).normal();
    return suits(inner, corner.point, triangle, flat) ? inner : flat;
  }

  /**
   * An arc sags from its chord by a quarter of the far end's depth below the near end's tangent.
   */
  private boolean suits(Vec3 normal, Vec3 corner, Triangle triangle, Vec3 flat) {
    for (int n = 0; n < 3; n++) {
      if (Math.abs(normal.dot(corner, triangle.corner(n))) / 4 > MOST_SAG * tolerance) {
        return false;
      }
    }
    return normal.dot(flat) > AGREE;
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
