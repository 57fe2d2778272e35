package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;

/**
 * The neighbours of a vertex that is on no sharp edge, as plain numbers. Most collapses are ruled
 * out here, before any triangle is made.
 */
final class SmoothRing {
  private static final int STRIDE = 6;

  /** Each neighbour's place from the vertex, and its normal. The ring is listed twice over. */
  private final double[] numbers = new double[2 * STRIDE * VertexRing.MOST];

  private int count;

  void load(VertexRing ring, Vertex own) {
    count = ring.count;
    for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
      Vertex neighbour = ring.neighbour(i);
      Vec3 normal = neighbour.normalNearest(own.normal);
      numbers[at] = neighbour.point.x() - own.point.x();
      numbers[at + 1] = neighbour.point.y() - own.point.y();
      numbers[at + 2] = neighbour.point.z() - own.point.z();
      numbers[at + 3] = normal.x();
      numbers[at + 4] = normal.y();
      numbers[at + 5] = normal.z();
    }
    System.arraycopy(numbers, 0, numbers, STRIDE * count, STRIDE * count);
  }

  /** The greatest sag of the edges that neighbour i would gain if the vertex slid onto it. */
  double sagOfSliding(int i) {
    double[] n = numbers;
    int tip = STRIDE * i;
    double greatest = 0;
    for (int end = tip + 2 * STRIDE; end < tip + STRIDE * (count - 1); end += STRIDE) {
      double x = n[end] - n[tip];
      double y = n[end + 1] - n[tip + 1];
      double z = n[end + 2] - n[tip + 2];
      double startRise = -(x * n[tip + 3] + y * n[tip + 4] + z * n[tip + 5]);
      double endRise = x * n[end + 3] + y * n[end + 4] + z * n[end + 5];
      greatest = Math.max(greatest, Chord.sag(startRise, endRise));
    }
    return greatest;
  }
}
