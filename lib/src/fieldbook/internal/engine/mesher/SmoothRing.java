package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;

/**
 * Foresees the collapses of a vertex that is on no sharp edge. Most are ruled out here, from plain
 * numbers, before any triangle is made.
 */
final class SmoothRing {
  private static final int STRIDE = 6;

  /** Each neighbour's place and normal. */
  private final double[] numbers = new double[STRIDE * VertexRing.MOST];

  /** For each neighbour, the greatest sag of the edges that it would gain from the vertex. */
  void findSags(VertexRing ring, Vertex own, double[] sags) {
    int count = ring.count;
    for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
      Vertex neighbour = ring.neighbour(i);
      Vec3 normal = neighbour.normalNearest(own.normal);
      numbers[at] = neighbour.point.x();
      numbers[at + 1] = neighbour.point.y();
      numbers[at + 2] = neighbour.point.z();
      numbers[at + 3] = normal.x();
      numbers[at + 4] = normal.y();
      numbers[at + 5] = normal.z();
      sags[i] = 0;
    }
    // A new edge joins two neighbours that are not next to each other, and either could gain it.
    for (int i = 0; i < count - 2; i++) {
      for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
        double sag = sagBetween(STRIDE * i, STRIDE * j);
        sags[i] = Math.max(sags[i], sag);
        sags[j] = Math.max(sags[j], sag);
      }
    }
  }

  private double sagBetween(int start, int end) {
    return Chord.sag(rise(start, end), rise(end, start));
  }

  /** How far the tangent plane at one neighbour is above another. */
  private double rise(int own, int other) {
    double[] n = numbers;
    return (n[own] - n[other]) * n[own + 3]
        + (n[own + 1] - n[other + 1]) * n[own + 4]
        + (n[own + 2] - n[other + 2]) * n[own + 5];
  }
}
