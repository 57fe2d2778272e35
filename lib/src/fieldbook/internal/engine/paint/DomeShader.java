package fieldbook.internal.engine.paint;

import fieldbook.base.Picture;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.Lattice;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Paints balls as one swelling body. The field in the picture's plane says how high the body stands
 * there, and it is lit by the field's slope and colour at that height. Up there no ball's centre is
 * near, so none pinches the surface.
 *
 * <p>The field is asked only at the corners of small cells. Where a cell is smooth, its corners'
 * colours are blended; on the outline and in highlights, each pixel is lit by itself.
 */
final class DomeShader {
  /** What a corner holds: threshold / field, the surface's lean along x and y, and its colour. */
  private static final int U = 0;

  private static final int LEAN = 1;
  private static final int COLOR = 3;
  private static final int PARTS = 6;

  /** Past this the glow has faded to nothing. */
  private static final float FAINTEST = 1 / LavaShader.GLOW_FLOOR;

  /** One row of corners. */
  private static final class Corners {
    float[] parts = new float[0];
    int[] colors = new int[0];

    /** Whether the colour changes too fast here to be blended. */
    boolean[] sharp = new boolean[0];
  }

  /** Pixels along a cell's side, as a power of two. */
  private int shift;

  private final Corners[][] rows;
  private final float[][] blended;
  private final Lattice lattice;
  private BallField field = new BallField();
  private Background background = Background.NIGHT;
  private float threshold;
  private float radius;
  private boolean conical;

  DomeShader(Workers workers, Lattice lattice) {
    this.lattice = lattice;
    rows =
        Stream.generate(() -> new Corners[] {new Corners(), new Corners()})
            .limit(workers.threads())
            .toArray(Corners[][]::new);
    blended = new float[workers.threads()][2 * PARTS];
  }

  /** A diamond's facets are meant to show, and another field has no third dimension. */
  static boolean appliesTo(Field field, float threshold) {
    return field instanceof BallField balls
        && balls.size() > 0
        && balls.falloff() != Falloff.DIAMOND
        && threshold > 0;
  }

  /** Lays the lattice out as the cells' corners. */
  void prepare(BallField balls, float threshold, Background on, Picture picture, int density) {
    field = balls;
    this.threshold = threshold;
    background = on;
    conical = balls.falloff() == Falloff.INVERSE;

    float least = Float.MAX_VALUE;
    for (int i = 0; i < balls.size(); i++) {

      least = Math.min(least, balls.get(i).r);
    }
    float shrink = (float) Math.pow(Math.max(1, threshold), conical ? -1 : -0.5);
    radius = balls.meanRadius() * shrink;
    shift =
        31
            - Integer.numberOfLeadingZeros(
                (int) Math.max(1, Math.min(8, least * shrink * density / 7)));
    lattice.picture(
        (picture.width() - 1 >> shift) + 2,
        (picture.height() - 1 >> shift) + 2,
        (float) (1 << shift) / density);
  }

  /** Paints some rows of cells, and returns how many samples that took. */
  int paint(int first, int end, Picture picture, Batch batch, int worker) {
    Corners[] two = rows[worker];
    int samples = first < end ? fill(two[first & 1], first, batch) : 0;
    for (int j = first; j < end; j++) {
      samples += fill(two[~j & 1], j + 1, batch);
      paintCells(two[j & 1], two[~j & 1], j, picture, blended[worker]);
    }
    return samples;
  }

  private int fill(Corners row, int j, Batch batch) {
    if (row.colors.length != lattice.nx) {
      row.parts = new float[PARTS * lattice.nx];
      row.sharp = new boolean[lattice.nx];
      row.colors = new int[lattice.nx];
    }
    Arrays.fill(row.colors, background.color);
    Arrays.fill(row.sharp, false);
    Arrays.fill(row.parts, Float.NaN);
    int samples = 0;
    batch.count = 0;
    for (int i = lattice.next(0, j, true); i < lattice.nx; i = lattice.next(i, j, true)) {
      for (int end = lattice.next(i, j, false); i < end; i++, samples += 2) {
        if (batch.add(lattice.place[i], lattice.place[j], 0, i)) {
          light(batch, row);
        }
      }
    }
    light(batch, row);
    return samples;
  }

  /** Short methods, so that the JIT compiler is soon done with them. */
  private void light(Batch batch, Corners row) {
    batch.inRows = false;
    field.sample(batch);
    liftToSurface(batch, row);
    field.shade(batch, 0.05f);
    storeCorners(batch, row);
    batch.count = 0;
  }

  private void liftToSurface(Batch batch, Corners row) {
    for (int n = 0; n < batch.count; n++) {
      float u = threshold / batch.value[n];
      u = conical && u < 1 ? u * u : conical ? 2 * u - 1 : u;
      row.parts[PARTS * batch.tag[n] + U] = Math.min(u, FAINTEST);
      // A lone ball's height is r √(1 - u). The skirt softens its turn at the outline.
      float inside = u < 1 ? 1 - u : 0;
      batch.z[n] = radius * (1.45f * inside / (float) Math.sqrt(inside + 0.1f) + 0.12f);
    }
  }

  private void storeCorners(Batch batch, Corners row) {
    for (int n = 0; n < batch.count; n++) {
      int at = PARTS * batch.tag[n];
      float scale =
          -1
              / (float)
                  Math.sqrt(
                      batch.gx[n] * batch.gx[n]
                          + batch.gy[n] * batch.gy[n]
                          + batch.gz[n] * batch.gz[n]
                          + 1e-30f);
      float share = 1 / (batch.weight[n] + 1e-30f);
      row.parts[at + LEAN] = batch.gx[n] * scale;
      row.parts[at + LEAN + 1] = batch.gy[n] * scale;
      row.parts[at + COLOR] = batch.red[n] * share;
      row.parts[at + COLOR + 1] = batch.green[n] * share;
      row.parts[at + COLOR + 2] = batch.blue[n] * share;
      float u = row.parts[at + U];
      row.colors[batch.tag[n]] =
          color(
              u,
              u < 1 ? 1 : 0,
              batch.gx[n] * scale,
              batch.gy[n] * scale,
              batch.red[n] * share,
              batch.green[n] * share,
              batch.blue[n] * share);
      row.sharp[batch.tag[n]] =
          u < 1
              && (u > 0.9f
                  || distanceFromHighlight(row.parts[at + LEAN], row.parts[at + LEAN + 1]) < 0.04f);
    }
  }

  /** How far a lean is from mirroring the lamp, squared. */
  private static float distanceFromHighlight(float x, float y) {
    return (x + 0.3f) * (x + 0.3f) + (y + 0.4f) * (y + 0.4f);
  }

  private int color(float u, float cover, float x, float y, float red, float green, float blue) {
    float far = (FAINTEST - u) * (1 / (FAINTEST - 1));
    float glow = far < 1 ? far * far * far * 0.36f : 0.36f;

    if (cover == 0) {
      return background.under(red * glow, green * glow, blue * glow, glow);
    }

    float tilt = x * x + y * y;
    float facing = -0.45f * x - 0.6f * y;
    // The lamp's light comes out again at the far rim, paler.
    float rim = tilt * tilt * tilt * (0.5f - 0.55f * facing);
    float spot = 1 / (1 + 90 * distanceFromHighlight(x, y));
    float lit = 0.9f + 0.3f * facing - 0.22f * tilt + 0.55f * rim;
    float shine = spot * (0.22f + 0.6f * spot * spot) + 0.12f * rim;
    glow *= 1 - cover;
    return background.under(
        Math.min(1, red * lit + shine) * cover + red * glow,
        Math.min(1, green * lit + shine * 0.95f) * cover + green * glow,
        Math.min(1, blue * lit + shine * 0.85f) * cover + blue * glow,
        cover + glow);
  }

  private void paintCells(Corners above, Corners below, int j, Picture picture, float[] scratch) {
    int side = 1 << shift;
    int[] pixels = picture.pixels();
    int width = picture.width();
    int high = Math.min(side, picture.height() - j * side);
    Arrays.fill(pixels, j * side * width, (j * side + high) * width, background.color);
    for (int i = 0; i < lattice.nx - 1; i++) {
      int a = above.colors[i];
      int b = above.colors[i + 1];
      int c = below.colors[i];
      int d = below.colors[i + 1];
      if (a == background.color && b == a && c == a && d == a) {
        continue;
      }
      int wide = Math.min(side, width - i * side);
      int first = j * side * width + i * side;
      int within =
          inside(above, i) + inside(above, i + 1) + inside(below, i) + inside(below, i + 1);
      if ((within & 3) != 0
          || above.sharp[i]
          || above.sharp[i + 1]
          || below.sharp[i]
          || below.sharp[i + 1]) {
        lightEach(above.parts, below.parts, PARTS * i, pixels, first, width, wide, high, scratch);
      } else {
        blend(spread(a), spread(b), spread(c), spread(d), pixels, first, width, wide, high);
      }
    }
  }

  private static int inside(Corners row, int i) {
    return row.parts[PARTS * i + U] < 1 ? 1 : 0;
  }

  /** Gives each of a colour's four bytes sixteen bits, so that all can be weighed at once. */
  private static long spread(int color) {
    return (color & 0xff00ffL) | (color & 0xff00ff00L) << 24;
  }

  private void blend(
      long a, long b, long c, long d, int[] pixels, int first, int width, int wide, int high) {
    int side = 1 << shift;
    for (int y = 0; y < high; y++) {
      long left = a * (side - y) + c * y;
      long step = b * (side - y) + d * y - left;
      long sum = left << shift;
      for (int at = first + y * width, end = at + wide; at < end; at++, sum += step) {
        long bytes = sum >>> 2 * shift & 0x00ff00ff00ff00ffL;
        pixels[at] = (int) (bytes | bytes >>> 24);
      }
    }
  }

  private void lightEach(
      float[] above,
      float[] below,
      int corner,
      int[] pixels,
      int first,
      int width,
      int wide,
      int high,
      float[] now) {
    float pixel = 1f / (1 << shift);

    float across =
        known(above, corner + PARTS)
            + known(below, corner + PARTS)
            - known(above, corner)
            - known(below, corner);
    float down =
        known(below, corner)
            + known(below, corner + PARTS)
            - known(above, corner)
            - known(above, corner + PARTS);
    float sharpness = 2 / (pixel * (float) Math.sqrt(across * across + down * down) + 1e-9f);
    for (int y = 0; y < high; y++) {
      for (int part = 0; part < PARTS; part++) {
        float left = between(above[corner + part], below[corner + part], y * pixel, part);
        float right =
            between(above[corner + PARTS + part], below[corner + PARTS + part], y * pixel, part);
        now[part] = between(left, right, 0, part);
        now[PARTS + part] = (between(left, right, 1, part) - now[part]) * pixel;
      }
      if (Float.isNaN(now[COLOR])) {
        continue;
      }
      for (int x = 0; x < wide; x++) {
        float u = now[U] + x * now[PARTS + U];
        pixels[first + y * width + x] =
            color(
                u,
                LavaShader.unit((1 - u) * sharpness + 0.5f),
                now[LEAN] + x * now[PARTS + LEAN],
                now[LEAN + 1] + x * now[PARTS + LEAN + 1],
                now[COLOR] + x * now[PARTS + COLOR],
                now[COLOR + 1] + x * now[PARTS + COLOR + 1],
                now[COLOR + 2] + x * now[PARTS + COLOR + 2]);
      }
    }
  }

  private static float known(float[] parts, int corner) {
    return Float.isNaN(parts[corner + U]) ? FAINTEST : parts[corner + U];
  }

  /** A corner beyond the glow was never sampled, and takes after its neighbour. */
  private static float between(float from, float to, float share, int part) {
    float start = !Float.isNaN(from) ? from : part == U ? FAINTEST : to;
    float end = !Float.isNaN(to) ? to : part == U ? FAINTEST : from;
    return start + (end - start) * share;
  }
}
