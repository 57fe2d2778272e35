package fieldbook.bench;

import static processing.core.PApplet.abs;
import static processing.core.PApplet.cos;
import static processing.core.PApplet.dist;
import static processing.core.PApplet.mag;
import static processing.core.PApplet.max;
import static processing.core.PApplet.min;
import static processing.core.PApplet.sin;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.scene.settings.NumberSetting;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import processing.core.PApplet;
import processing.core.PVector;

/** Four fields as users write them, with no hint for the library. Each is positive inside. */
final class Formulas {
  private static final PApplet NOISE = new PApplet();
  private static final NumberSetting WALL = new NumberSetting("wall", 0.35f);
  private static final List<PVector> BEADS =
      IntStream.range(0, 12)
          .mapToObj(i -> new PVector(0.6f * cos(0.7f * i), 0.11f * i - 0.6f, 0.6f * sin(0.7f * i)))
          .collect(Collectors.toList());

  static final List<Field> ALL =
      List.of(Formulas::gyroid, Formulas::boredCube, Formulas::chain, Formulas::planet);

  static {
    NOISE.noiseSeed(1);
  }

  private Formulas() {}

  private static float gyroid(float x, float y, float z) {
    float g = sin(9 * x) * cos(9 * y) + sin(9 * y) * cos(9 * z) + sin(9 * z) * cos(9 * x);
    return min((WALL.get() - abs(g)) / 9, 0.9f - mag(x, y, z));
  }

  private static float boredCube(float x, float y, float z) {
    float solid = min(0.9f - mag(x, y, z), 0.675f - max(abs(x), abs(y), abs(z)));
    float bore = mag(x, y) < mag(y, z) ? mag(x, y) : mag(y, z);
    if (mag(z, x) < bore) {
      bore = mag(z, x);
    }
    return min(solid, bore - 0.4f);
  }

  private static float chain(float x, float y, float z) {
    float nearest = 9;
    for (PVector bead : BEADS) {
      nearest = blend(nearest, dist(x, y, z, bead.x, bead.y, bead.z) - 0.18f, 0.2f);
    }
    return -nearest;
  }

  private static float blend(float a, float b, float k) {
    float h = max(k - abs(a - b), 0) / k;
    return min(a, b) - h * h * k / 4;
  }

  private static float planet(float x, float y, float z) {
    PVector p = new PVector(x, y, z);
    return 0.6f + 0.3f * NOISE.noise(2 * x + 5, 2 * y + 5, 2 * z + 5) - p.mag();
  }

  static Runnable mesh(Field field, int samples) {
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    return () -> cubes.extract(field, 0, samples);
  }

  /** The same formula, behind a branch that is never taken and that cannot be read. */
  static Field unread(int formula) {
    Field field = ALL.get(formula);
    return (x, y, z) -> x > 9 ? NOISE.random(1) : field.at(x, y, z);
  }

  static Rival manifold(int formula) {
    int triangles =
        new SurfaceExtractor(new Workers(1)).extract(ALL.get(formula), 0, 128).triangleCount();
    return Rival.peer(
        "node",
        "lib/bench/peers/manifold.mjs",
        Integer.toString(formula),
        Integer.toString(triangles));
  }
}
