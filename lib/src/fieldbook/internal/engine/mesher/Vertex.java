package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;

/**
 * A point of the mesh, with the outward normal of each smooth piece of the surface that meets
 * there: one on a face, two on a sharp edge, and more at a corner.
 */
final class Vertex {
  final Vec3 point;
  final Vec3[] normals;

  /** The first of those. */
  final Vec3 normal;

  /** How far it may be from the surface, where it could not be put on it. */
  final double error;

  /** Its place in the {@link WorkingMesh}, once it has one. */
  int number = WorkingMesh.NONE;

  private final boolean sharp;

  Vertex(Vec3 point, double error, Vec3... normals) {
    this.point = point;
    this.error = error;
    this.normals = normals;
    normal = normals[0];
    sharp = normals.length > 1;
  }

  /** Its parts then lie together in memory, and not among all that was used to find them. */
  Vertex copy() {
    Vec3[] copies = new Vec3[normals.length];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = normals[i].times(1);
    }
    return new Vertex(point.times(1), error, copies);
  }

  boolean isSharp() {
    return sharp;
  }

  /** The one of its normals that is nearest to a direction. */
  Vec3 normalNearest(Vec3 direction) {
    return sharp ? nearestOfAll(direction) : normal;
  }

  private Vec3 nearestOfAll(Vec3 direction) {
    Vec3 best = normals[1].dot(direction) > normal.dot(direction) ? normals[1] : normal;
    for (int i = 2; i < normals.length; i++) {
      best = normals[i].dot(direction) > best.dot(direction) ? normals[i] : best;
    }
    return best;
  }

  Vec3 sumOfNormals() {
    Vec3 sum = normal;
    for (int i = 1; sharp && i < normals.length; i++) {
      sum = sum.plus(normals[i]);
    }
    return sum;
  }

  /** The cosine of the least angle between one of its normals and a unit direction. */
  double agreement(Vec3 direction) {
    return normalNearest(direction).dot(direction);
  }
}
