package fieldbook.internal.output.gl;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.particles.ParticleArrays;
import java.util.Arrays;
import processing.core.PMatrix3D;

/**
 * Adds up the light of glowing particles, as sprite.vert and sprite.frag would. Software OpenGL
 * spends about a microsecond on each point, however small, and this about a twentieth of that.
 */
final class SpriteRasterizer {
  /** These three are as in sprite.vert. */
  private static final float THINNEST = 2.6f;

  private static final float EXPOSURE = 0.07f;
  private static final float LONGEST_STREAK = 0.05f;

  /** A pixel's red, green and blue share one long, so one addition serves all three. */
  private static final int BITS = 21;

  /** How much of a pixel a particle covers is counted in so many parts. */
  private static final int COVER_BITS = 12;

  /** Sums keep 4 of those bits, which leaves room for 512 times white. */
  private static final int KEPT_BITS = 4;

  private static final int DROPPED_BITS = COVER_BITS - KEPT_BITS;

  private static final long ONES = 1L | 1L << BITS | 1L << (2 * BITS);
  private static final long HALVES = ONES << (DROPPED_BITS - 1);
  private static final long WITHOUT_SPILL = ONES * ((1 << (BITS - DROPPED_BITS)) - 1);

  /** A pixel with any of these bits is far past white, and gets no more. */
  private static final long NEARLY_FULL = ONES << (BITS - 1);

  /**
   * A dot is a round particle that is as thin as can be. Most are, and each lights 3 by 3 pixels.
   */
  private static final int DOT_SIDE = 3;

  /** A dot's place within its pixel is rounded to one of so many steps each way. */
  private static final int DOT_STEPS = 8;

  /** For each such place, how much a dot covers of each of its pixels. */
  private static final int[] DOT_COVERS = dotCovers();

  /**
   * The particles of one call, and how they are seen.
   *
   * @param diameter of a particle of size 1, one unit from the eye, in pixels
   * @param scale the picture's share of the window's height
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Crowd(
      ParticleArrays pool,
      float[] sizes,
      int[] colors,
      boolean streaks,
      float diameter,
      float scale,
      Projection projection) {}

  private final Workers workers;
  private final Picture light = new Picture();

  /** Each share of the particles has sums of its own, so that the threads never meet. */
  private final long[][] sums;

  private float[] depths = new float[0];
  private int width;
  private int height;

  SpriteRasterizer(Workers workers) {
    this.workers = workers;
    sums = new long[Math.min(4, workers.threads())][0];
  }

  private static int[] dotCovers() {
    int[] covers = new int[DOT_STEPS * DOT_STEPS * DOT_SIDE * DOT_SIDE];
    for (int n = 0; n < covers.length; n++) {
      int pixel = n % (DOT_SIDE * DOT_SIDE);
      int place = n / (DOT_SIDE * DOT_SIDE);
      float across = dotOffset(pixel % DOT_SIDE, place % DOT_STEPS);
      float up = dotOffset(pixel / DOT_SIDE, place / DOT_STEPS);
      float inside = Math.max(0, 1 - across * across - up * up);
      covers[n] = Math.round(inside * inside * (1 << COVER_BITS));
    }
    return covers;
  }

  /** How far one of a dot's pixels is from its centre, in radii. */
  private static float dotOffset(int pixel, int step) {
    return (pixel - 0.5f - (step + 0.5f) / DOT_STEPS) / (THINNEST / 2);
  }

  /**
   * Returns the light to add to the canvas, with an alpha of 0.
   *
   * @param canvasDepths what may hide particles, from the bottom row up, as OpenGL reads them
   */
  Picture rasterize(Crowd crowd, float[] canvasDepths, int wide, int high) {
    depths = canvasDepths;
    width = wide;
    height = high;
    light.resize(wide, high);
    workers.run(sums.length, (share, worker) -> addShare(crowd, share));
    workers.run(sums.length, (share, worker) -> total(share));
    return light;
  }

  private void addShare(Crowd crowd, int share) {
    sums[share] = sums[share].length < width * height ? new long[width * height] : sums[share];
    Arrays.fill(sums[share], 0, width * height, 0);
    int end = Workers.shareStart(share + 1, sums.length, crowd.pool.count);
    for (int i = Workers.shareStart(share, sums.length, crowd.pool.count); i < end; i++) {
      addParticle(crowd, i, sums[share]);
    }
  }

  private void addParticle(Crowd crowd, int i, long[] sum) {
    ParticleArrays pool = crowd.pool;
    PMatrix3D toClip = crowd.projection.toClip();
    float px = pool.x[i];
    float py = pool.y[i];
    float pz = pool.z[i];
    float inverse = 1 / toClip.multW(px, py, pz);
    float x = (toClip.multX(px, py, pz) * inverse + 1) * width / 2 - 0.5f;
    float y = (toClip.multY(px, py, pz) * inverse + 1) * height / 2 - 0.5f;
    float depth = (toClip.multZ(px, py, pz) * inverse + 1) / 2;
    if (!(inverse > 0 && depth >= 0 && depth <= 1)) {
      return;
    }
    float distance = -crowd.projection.view.multZ(px, py, pz);
    float wanted = crowd.diameter * crowd.sizes[i] / (distance > 0.25f ? distance : 0.25f);
    float wide = wanted > THINNEST ? wanted : THINNEST;

    // Its outline is an ellipse, whose long axis lies along its path on the screen.
    float headingX = 1;
    float headingY = 0;
    float along = wide;
    if (crowd.streaks) {
      px -= EXPOSURE * pool.vx[i];
      py -= EXPOSURE * pool.vy[i];
      pz -= EXPOSURE * pool.vz[i];
      float before = 1 / toClip.multW(px, py, pz);
      float pathX = x + 0.5f - (toClip.multX(px, py, pz) * before + 1) * width / 2 + 1e-5f;
      float pathY = y + 0.5f - (toClip.multY(px, py, pz) * before + 1) * height / 2;
      float length = (float) Math.sqrt(pathX * pathX + pathY * pathY);
      headingX = pathX / length;
      headingY = pathY / length;
      along += Math.min(length, LONGEST_STREAK * height);
    }
    // It gives as much light as it would at the window's full size, where it could be thinner.
    float fullWide = wanted > THINNEST * crowd.scale ? wanted : THINNEST * crowd.scale;
    float fading = wanted * wanted * (fullWide + along - wide) / (fullWide * wide * along);
    int color = crowd.colors[i];
    float alpha = (color >>> 24) / 255f * fading;
    long tint =
        (color & 255)
            | (long) (color >> 8 & 255) << BITS
            | (long) (color >> 16 & 255) << (2 * BITS);
    if (along == THINNEST && x >= 1 && x < width - 2 && y >= 1 && y < height - 2) {
      addDot(x, y, depth, tint, alpha, sum);
      return;
    }
    float reachX = (wide + (along - wide) * Math.abs(headingX)) / 2;
    float reachY = (wide + (along - wide) * Math.abs(headingY)) / 2;
    int left = Math.max(0, (int) (x - reachX + 1));
    int right = Math.min(width - 1, (int) (x + reachX));
    int top = Math.min(height - 1, (int) (y + reachY));
    float perLength = 2 / along;
    float perWidth = 2 / wide;
    for (int row = Math.max(0, (int) (y - reachY + 1)); row <= top; row++) {
      for (int column = left; column <= right; column++) {
        float forward = ((column - x) * headingX + (row - y) * headingY) * perLength;
        float aside = ((row - y) * headingX - (column - x) * headingY) * perWidth;
        float inside = 1 - forward * forward - aside * aside;
        inside = (inside + Math.abs(inside)) / 2; // 0 outside, with no branch to guess wrongly.
        int cover = (int) (alpha * inside * inside * (1 << COVER_BITS));
        addLight(sum, row * width + column, depth, tint * cover);
      }
    }
  }

  /** Its loops always take the same number of turns, which is what makes it quick. */
  private void addDot(float x, float y, float depth, long tint, float alpha, long[] sum) {
    int stepX = (int) ((x - 0.5f) * DOT_STEPS);
    int stepY = (int) ((y - 0.5f) * DOT_STEPS);
    int corner = stepY / DOT_STEPS * width + stepX / DOT_STEPS;
    int covers = (stepY % DOT_STEPS * DOT_STEPS + stepX % DOT_STEPS) * DOT_SIDE * DOT_SIDE;
    int strength = (int) (alpha * (1 << COVER_BITS));
    for (int row = 0; row < DOT_SIDE; row++) {
      for (int column = 0; column < DOT_SIDE; column++) {
        int cover = (strength * DOT_COVERS[covers++]) >> COVER_BITS;
        addLight(sum, corner + row * width + column, depth, tint * cover);
      }
    }
  }

  private void addLight(long[] sum, int at, float depth, long light) {
    if (depth <= depths[at] && (sum[at] & NEARLY_FULL) == 0) {
      sum[at] += ((light + HALVES) >>> DROPPED_BITS) & WITHOUT_SPILL;
    }
  }

  private void total(int share) {
    int[] pixels = light.pixels();
    int end = Workers.shareStart(share + 1, sums.length, height);
    for (int row = Workers.shareStart(share, sums.length, height); row < end; row++) {
      for (int column = 0; column < width; column++) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (long[] sum : sums) {
          long all = sum[row * width + column];
          red += (int) (all >>> (2 * BITS));
          green += (int) (all >>> BITS) & ((1 << BITS) - 1);
          blue += (int) all & ((1 << BITS) - 1);
        }
        pixels[(height - 1 - row) * width + column] =
            toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
      }
    }
  }

  private static int toByte(int sum) {
    return Math.min(255, (sum + (1 << (KEPT_BITS - 1))) >> KEPT_BITS);
  }
}
