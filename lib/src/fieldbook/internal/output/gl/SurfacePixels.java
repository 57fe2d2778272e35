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

  private final Workers workers;
  private final MeshRasterizer raster;
  private boolean[] touched = new boolean[0];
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
          fillPixel(mesh, at, MeshRasterizer.PIXEL * column, MeshRasterizer.PIXEL * row);
        }
      }
    }
  }

  private void fillPixel(Mesh mesh, int at, int x, int y) {
    int first = 3 * raster.nearest[at];
    int a = mesh.corners[first];
    int b = mesh.corners[first + 1];
    int c = mesh.corners[first + 2];
    // Nearer corners count for more than their share of the screen.
    float ofA = raster.area(b, c, x, y) * raster.closeness[a];
    float ofB = raster.area(c, a, x, y) * raster.closeness[b];
    float ofC = raster.area(a, b, x, y) * raster.closeness[c];
    float inverse = 1 / (ofA + ofB + ofC);
    ofA *= inverse;
    ofB *= inverse;
    ofC *= inverse;
    int to = NUMBERS * at;
    numbers[to] = (int) (raster.depth[at] * 0xffffff) << 1 | (inverse > 0 ? 1 : 0);
    numbers[to + 1] =
        pack(ofA * mesh.nx[a] + ofB * mesh.nx[b] + ofC * mesh.nx[c], 10)
            | pack(ofA * mesh.ny[a] + ofB * mesh.ny[b] + ofC * mesh.ny[c], 10) << 10
            | pack(ofA * mesh.nz[a] + ofB * mesh.nz[b] + ofC * mesh.nz[c], 10) << 20;
    if (mesh.colored) {
      numbers[to + 2] = mix(mesh.colors[a], mesh.colors[b], mesh.colors[c], ofB, ofC);
    }
    if (mesh.texture != null) {
      float u = ofA * mesh.u[a] + ofB * mesh.u[b] + ofC * mesh.u[c];
      float v = ofA * mesh.v[a] + ofB * mesh.v[b] + ofC * mesh.v[c];
      numbers[to + 3] = pack(u / TEXTURE_REACH, 16) | pack(v / TEXTURE_REACH, 16) << 16;
    }
  }

  /**
   * A number from -1 to 1 in so many bits. Past that it wraps round, which a texture that repeats
   * does not show. The ends are kept a step inside, so that a normal never wraps.
   */
  private static int pack(float value, int bits) {
    int half = 1 << (bits - 1);
    return (int) (value * (half - 1) + half + 0.5f) & (2 * half - 1);
  }

  /** Red and blue are mixed in one product, since there is a byte of room between them. */
  private static int mix(int a, int b, int c, float shareOfB, float shareOfC) {
    int ofB = (int) (256 * shareOfB);
    int ofC = (int) (256 * shareOfC);
    int ofA = 256 - ofB - ofC;
    int redAndBlue = ofA * (a & 0xff00ff) + ofB * (b & 0xff00ff) + ofC * (c & 0xff00ff);
    int green = ofA * (a & 0xff00) + ofB * (b & 0xff00) + ofC * (c & 0xff00);
    return (redAndBlue >>> 8 & 0xff00ff) | (green >>> 8 & 0xff00);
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
