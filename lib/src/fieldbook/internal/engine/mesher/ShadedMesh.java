package fieldbook.internal.engine.mesher;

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
  /** A triangle is shaded flat at a corner whose normals are all farther off than this cosine. */
  private static final double AGREE = 0.93;

  private record Copy(Vec3 point, Vec3 normal, int earlierCopy) {}

  private ShadedMesh() {}

  static Mesh of(WorkingMesh working) {
    List<Copy> copies = new ArrayList<>();
    int[] lastCopy = new int[working.vertices.length];
    Arrays.fill(lastCopy, WorkingMesh.NONE);
    int[] corners = new int[working.corners.length];
    int count = 0;
    for (int t = 0; t < working.triangleCount(); t++) {
      if (working.removed[t]) {
        continue;
      }
      Vec3 flat = working.triangle(t).areaNormal().unit();
      for (int corner = 3 * t; corner < 3 * t + 3; corner++) {
        int number = working.corners[corner];
        Vertex vertex = working.vertices[number];
        Vec3 normal = vertex.agreement(flat) > AGREE ? vertex.normalNearest(flat) : flat;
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

  static void setVertex(Mesh mesh, int i, Vec3 point, Vec3 normal) {
    mesh.x[i] = (float) point.x();
    mesh.y[i] = (float) point.y();
    mesh.z[i] = (float) point.z();
    mesh.nx[i] = (float) normal.x();
    mesh.ny[i] = (float) normal.y();
    mesh.nz[i] = (float) normal.z();
  }
}
