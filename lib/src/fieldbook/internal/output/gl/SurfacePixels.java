package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import java.util.Arrays;

/**
 * What a rasterized mesh is like at each pixel, packed as mesh-pixels.frag reads it. It is kept in
 * square tiles, so that only those which the mesh touches need to be shaded.
 */
final class SurfacePixels {
  /** A pixel's numbers: its depth and its side, its normal, its colour, and its texture's place. */
  static final int NUMBERS = 4;

  static final int TILE = 8;

  private static final int UNCOVERED = -1;

  /** A texture's place has 16 bits each way, and runs from minus this to plus this. */
  private static final float TEXTURE_REACH = 4;

  /** A pixel's three corners have whole weights, which add up to this. */
  private static final int WEIGHT_BITS = 11;

  private static final int WHOLE_WEIGHT = 1 << WEIGHT_BITS;

  /** The room for one of a normal's 10-bit numbers, once it is weighed. */
  private static final int LANE = 10 + WEIGHT_BITS;

  private final Workers workers;
  private final MeshRasterizer raster;
  private boolean[] touched = new boolean[0];
  private long[] normals = new long[0];
  private long[] places = new long[0];
  private int tilesAcross;

  int[] numbers = new int[0];

  /** The corners of two triangles for each row of touched tiles, in pixels. */
  float[] cornerX = new float[0];

  float[] cornerY = new float[0];
  int cornerCount;

  SurfacePixels(Workers workers, MeshRasterizer raster) {
    this.workers = workers;
    this.raster = raster;
  }

  /** Whether a mesh's texture repeats so few times that its places can be packed. */
  static boolean canHold(Mesh mesh) {
    boolean within = true;
    for (int i = 0; i < mesh.vertexCount() && mesh.texture != null; i++) {
      within &= Math.abs(mesh.u[i]) <= TEXTURE_REACH && Math.abs(mesh.v[i]) <= TEXTURE_REACH;
    }
    return within;
  }

  /** Fills in the mesh that was last rasterized. */
  void fill(Mesh mesh) {
    tilesAcross = (raster.width + TILE - 1) / TILE;
    int tiles = tilesAcross * ((raster.height + TILE - 1) / TILE);
    if (numbers.length < NUMBERS * raster.width * raster.height || touched.length < tiles) {
      numbers = new int[NUMBERS * raster.width * raster.height];
      touched = new boolean[tiles];
      cornerX = new float[6 * tiles];
      cornerY = new float[6 * tiles];
    }
    int vertices = mesh.vertexCount();
    if (normals.length < vertices) {
      normals = new long[mesh.x.length];
      places = new long[mesh.x.length];
    }
    int shares = workers.threads();
    workers.run(
        shares,
        (share, worker) ->
            packVertices(
                mesh,
                Workers.shareStart(share, shares, vertices),
                Workers.shareStart(share + 1, shares, vertices)));
    int firstRow = raster.bottom / TILE;
    int rows = (raster.top + TILE - 1) / TILE - firstRow;
    workers.run(rows, (row, worker) -> fillTiles(mesh, firstRow + row));
    cornerCount = 0;
    for (int row = firstRow; row < firstRow + rows; row++) {
      outlineTiles(row);
    }
  }

  private void fillTiles(Mesh mesh, int tileRow) {
    Arrays.fill(touched, tileRow * tilesAcross, (tileRow + 1) * tilesAcross, false);
    int toRow = Math.min(raster.top, (tileRow + 1) * TILE);
    for (int row = Math.max(raster.bottom, tileRow * TILE); row < toRow; row++) {
      for (int column = raster.left; column < raster.right; column++) {
        int at = row * raster.width + column;
        if (raster.nearest[at] == MeshRasterizer.NONE) {
          numbers[NUMBERS * at] = UNCOVERED;
        } else {
          touched[tileRow * tilesAcross + column / TILE] = true;
          fillPixel(mesh, at);
        }
      }
    }
  }

  /** Packs each vertex's numbers side by side in a long, so that one product weighs them all. */
  private void packVertices(Mesh mesh, int from, int to) {
    for (int i = from; i < to; i++) {
      normals[i] =
          whole(mesh.nx[i], 10)
              | whole(mesh.ny[i], 10) << LANE
              | whole(mesh.nz[i], 10) << (2 * LANE);
    }
    for (int i = from; i < to && mesh.texture != null; i++) {
      places[i] = whole(mesh.u[i] / TEXTURE_REACH, 16) | whole(mesh.v[i] / TEXTURE_REACH, 16) << 32;
    }
  }

  /** A number from -1 to 1 in so many bits. */
  private static long whole(float value, int bits) {
    int half = 1 << (bits - 1);
    return Math.max(0, Math.min(2 * half - 1, (int) (value * (half - 1) + half + 0.5f)));
  }

  private void fillPixel(Mesh mesh, int at) {
    int first = 3 * (raster.nearest[at] >> 1);
    int a = mesh.corners[first];
    int b = mesh.corners[first + 1];
    int c = mesh.corners[first + 2];
    // Nearer corners count for more than their share of the screen.
    float nearA = (1 - raster.shareOfB[at] - raster.shareOfC[at]) * raster.closeness[a];
    float nearB = raster.shareOfB[at] * raster.closeness[b];
    float nearC = raster.shareOfC[at] * raster.closeness[c];
    float scale = WHOLE_WEIGHT / (nearA + nearB + nearC);
    int ofB = (int) (nearB * scale);
    int ofC = (int) (nearC * scale);
    int ofA = WHOLE_WEIGHT - ofB - ofC;

    int to = NUMBERS * at;
    numbers[to] = (int) (raster.depth[at] * 0xffffff) << 1 | (raster.nearest[at] & 1);
    long normal = (ofA * normals[a] + ofB * normals[b] + ofC * normals[c]) >>> WEIGHT_BITS;
    numbers[to + 1] =
        (int) ((normal & 1023) | ((normal >>> LANE) & 1023) << 10 | (normal >>> (2 * LANE)) << 20);
    if (mesh.colored) {
      numbers[to + 2] = mix(mesh.colors[a], mesh.colors[b], mesh.colors[c], ofB, ofC);
    }
    if (mesh.texture != null) {
      long place = (ofA * places[a] + ofB * places[b] + ofC * places[c]) >>> WEIGHT_BITS;
      numbers[to + 3] = (int) ((place & 65535) | (place >>> 32) << 16);
    }
  }

  /** Red and blue are mixed in one product, since there is a byte of room between them. */
  private static int mix(int a, int b, int c, int weightOfB, int weightOfC) {
    int ofB = weightOfB >> (WEIGHT_BITS - 8);
    int ofC = weightOfC >> (WEIGHT_BITS - 8);
    int ofA = 256 - ofB - ofC;
    int redAndBlue = ofA * (a & 0xff00ff) + ofB * (b & 0xff00ff) + ofC * (c & 0xff00ff);
    int green = ofA * (a & 0xff00) + ofB * (b & 0xff00) + ofC * (c & 0xff00);
    return ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
  }

  private void outlineTiles(int tileRow) {
    int low = Math.max(raster.bottom, tileRow * TILE);
    int high = Math.min(raster.top, (tileRow + 1) * TILE);
    int start = 0;
    for (int tile = 0; tile <= tilesAcross; tile++) {
      if (tile == tilesAcross || !touched[tileRow * tilesAcross + tile]) {
        if (start < tile) {
          addRectangle(
              Math.max(raster.left, start * TILE), Math.min(raster.right, tile * TILE), low, high);
        }
        start = tile + 1;
      }
    }
  }

  private void addRectangle(int left, int right, int low, int high) {
    addCorner(left, low);
    addCorner(right, low);
    addCorner(right, high);
    addCorner(left, low);
    addCorner(right, high);
    addCorner(left, high);
  }

  private void addCorner(int x, int y) {
    cornerX[cornerCount] = x;
    cornerY[cornerCount++] = y;
  }
}
