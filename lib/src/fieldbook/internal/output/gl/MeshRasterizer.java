package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import processing.core.PMatrix3D;

/**
 * Finds which of a mesh's triangles is nearest at each pixel. Rows run from the bottom up, as
 * OpenGL's do.
 *
 * <p>Software OpenGL shades at least 16 pixels for each triangle, however small that is, so a fine
 * mesh costs it the same at any resolution. With this, each pixel is shaded only once.
 */
final class MeshRasterizer {
  /** In {@link #nearest}, a pixel that the mesh does not cover. */
  static final int NONE = -1;

  /** Places are whole numbers of sixteenths of a pixel, so neighbours leave no gap between them. */
  private static final int FRACTION_BITS = 4;

  private static final int PIXEL = 1 << FRACTION_BITS;

  /** A vertex this many pixels off the picture is not projected, so that nothing overflows. */
  private static final float FARTHEST = 1 << 16;

  private static final int UNPROJECTED = Integer.MIN_VALUE;

  private final Workers workers;

  /** The sign of the areas of the triangles that are left out. */
  private int skippedTurn;

  /** Each vertex's place. The middle of a pixel is at a whole multiple of {@link #PIXEL}. */
  private int[] x = new int[0];

  private int[] y = new int[0];

  /** Each vertex's depth from 0 to 1, and one over its distance. Both are linear on the screen. */
  private float[] z = new float[0];

  float[] closeness = new float[0];

  /**
   * For each pixel within the bounds, twice its triangle's number, plus 1 if that faces the eye.
   */
  int[] nearest = new int[0];

  /** Its depth, and how far it is toward that triangle's second and third corners. */
  float[] depth = new float[0];

  float[] shareOfB = new float[0];
  float[] shareOfC = new float[0];

  /** The pixels that the mesh may cover. The right and the top are just outside them. */
  int left;

  int right;
  int bottom;
  int top;
  int width;
  int height;

  /** The corners of the triangles that must be clipped, which is left to OpenGL. */
  final GrowingInts leftOver = new GrowingInts();

  MeshRasterizer(Workers workers) {
    this.workers = workers;
  }

  /** {@code toClip} takes the mesh to OpenGL's clip space. */
  void rasterize(Mesh mesh, PMatrix3D toClip, BackFaces.Hidden hidden, int wide, int high) {
    skippedTurn =
        switch (hidden) {
          case NONE -> 0;
          case CLOCKWISE -> -1;
          case COUNTERCLOCKWISE -> 1;
        };
    width = wide;
    height = high;
    if (nearest.length < wide * high) {
      nearest = new int[wide * high];
      depth = new float[wide * high];
      shareOfB = new float[wide * high];
      shareOfC = new float[wide * high];
    }
    project(mesh, toClip);
    leftOver.size = 0;
    int bands = workers.threads();
    workers.run(
        bands,
        (band, worker) ->
            fillBand(
                mesh,
                bottom + Workers.shareStart(band, bands, top - bottom),
                bottom + Workers.shareStart(band + 1, bands, top - bottom),
                band == 0));
  }

  private void project(Mesh mesh, PMatrix3D m) {
    int count = mesh.vertexCount();
    if (x.length < count) {
      x = new int[mesh.x.length];
      y = new int[mesh.x.length];
      z = new float[mesh.x.length];
      closeness = new float[mesh.x.length];
    }
    int leastX = Integer.MAX_VALUE;
    int mostX = Integer.MIN_VALUE;
    int leastY = Integer.MAX_VALUE;
    int mostY = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      float px = mesh.x[i];
      float py = mesh.y[i];
      float pz = mesh.z[i];
      float inverse = 1 / m.multW(px, py, pz, 1);
      float across = (m.multX(px, py, pz) * inverse + 1) * width / 2 - 0.5f;
      float up = (m.multY(px, py, pz) * inverse + 1) * height / 2 - 0.5f;
      z[i] = (m.multZ(px, py, pz) * inverse + 1) / 2;
      closeness[i] = inverse;
      if (inverse > 0 && z[i] >= 0 && Math.abs(across) < FARTHEST && Math.abs(up) < FARTHEST) {
        x[i] = (int) (PIXEL * across);
        y[i] = (int) (PIXEL * up);
        leastX = Math.min(leastX, x[i]);
        mostX = Math.max(mostX, x[i]);
        leastY = Math.min(leastY, y[i]);
        mostY = Math.max(mostY, y[i]);
      } else {
        y[i] = UNPROJECTED;
      }
    }
    left = Math.min(width, Math.max(0, leastX >> FRACTION_BITS));
    right = Math.max(left, Math.min(width, (mostX >> FRACTION_BITS) + 1));
    bottom = Math.min(height, Math.max(0, leastY >> FRACTION_BITS));
    top = Math.max(bottom, Math.min(height, (mostY >> FRACTION_BITS) + 1));
  }

  /** The first pixel whose middle is not before a place. */
  private static int firstPixel(int place) {
    return (place + PIXEL - 1) >> FRACTION_BITS;
  }

  private void fillBand(Mesh mesh, int fromRow, int toRow, boolean listsLeftOver) {
    for (int row = fromRow; row < toRow; row++) {
      Arrays.fill(nearest, row * width + left, row * width + right, NONE);
      Arrays.fill(depth, row * width + left, row * width + right, 1);
    }
    int[] corners = mesh.corners;
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int a = corners[3 * triangle];
      int b = corners[3 * triangle + 1];
      int c = corners[3 * triangle + 2];
      int lowest = Math.min(y[a], Math.min(y[b], y[c]));
      int highest = Math.max(y[a], Math.max(y[b], y[c]));
      if (lowest == UNPROJECTED) {
        if (listsLeftOver) {
          leftOver.add(a);
          leftOver.add(b);
          leftOver.add(c);
        }
      } else if (highest >= PIXEL * fromRow && lowest <= PIXEL * (toRow - 1)) {
        long area = area(a, b, x[c], y[c]);
        if (area != 0 && Long.signum(area) != skippedTurn) {
          int firstRow = Math.max(fromRow, firstPixel(lowest));
          int lastRow = Math.min(toRow - 1, highest >> FRACTION_BITS);
          fillTriangle(triangle, a, b, c, area, firstRow, lastRow);
        }
      }
    }
  }

  /** Twice the area of the triangle of two vertices and a place; below 0 if it turns right. */
  private long area(int from, int to, int placeX, int placeY) {
    return (long) (x[to] - x[from]) * (placeY - y[from])
        - (long) (y[to] - y[from]) * (placeX - x[from]);
  }

  /**
   * A pixel's share of each corner is the area of the triangle that it makes with the other two.
   */
  private void fillTriangle(
      int triangle, int a, int b, int c, long area, int firstRow, int lastRow) {
    int first = Math.max(left, firstPixel(Math.min(x[a], Math.min(x[b], x[c]))));
    int last = Math.min(right - 1, Math.max(x[a], Math.max(x[b], x[c])) >> FRACTION_BITS);
    if (first > last || firstRow > lastRow) {
      return;
    }
    int sign = Long.signum(area);
    long whole = sign * area;
    long rowOfB = sign * area(c, a, PIXEL * first, PIXEL * firstRow);
    long rowOfC = sign * area(a, b, PIXEL * first, PIXEL * firstRow);
    int rightOfB = sign * PIXEL * (y[c] - y[a]);
    int rightOfC = sign * PIXEL * (y[a] - y[b]);
    int upOfB = sign * PIXEL * (x[a] - x[c]);
    int upOfC = sign * PIXEL * (x[b] - x[a]);
    float inverse = 1f / whole;
    for (int row = firstRow; row <= lastRow; row++) {
      long ofB = rowOfB;
      long ofC = rowOfC;
      // Java sets a counted loop up for many turns, and most of these have one or two.
      for (long at = (long) row * width + first, end = at + last - first; at <= end; at++) {
        if ((ofB | ofC | (whole - ofB - ofC)) >= 0) {
          cover((int) at, 2 * triangle + (sign > 0 ? 1 : 0), a, b, c, ofB * inverse, ofC * inverse);
        }
        ofB += rightOfB;
        ofC += rightOfC;
      }
      rowOfB += upOfB;
      rowOfC += upOfC;
    }
  }

  private void cover(int at, int face, int a, int b, int c, float ofB, float ofC) {
    float here = z[a] + (z[b] - z[a]) * ofB + (z[c] - z[a]) * ofC;
    if (here < depth[at]) {
      depth[at] = here;
      nearest[at] = face;
      shareOfB[at] = ofB;
      shareOfC[at] = ofC;
    }
  }
}
