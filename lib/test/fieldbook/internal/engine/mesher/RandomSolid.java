package fieldbook.internal.engine.mesher;

import fieldbook.solid.Solid;
import java.util.Random;

/** A seeded combination of the kit's shapes and operations, about 2 across and turned anyhow. */
final class RandomSolid {
  private final Random random;

  /** What it is made of, for a failing test to show. */
  final StringBuilder recipe = new StringBuilder();

  final Solid solid;

  RandomSolid(long seed) {
    random = new Random(seed * 0x9e3779b97f4a7c15L);
    solid = turned(combined(2));
  }

  private float between(double least, double most) {
    return (float) (least + (most - least) * random.nextDouble());
  }

  private Solid named(String name, Solid made) {
    recipe.append(name).append(' ');
    return made;
  }

  private Solid turned(Solid plain) {
    return plain.turnX(between(0, 6.3)).turnY(between(0, 6.3)).turnZ(between(0, 6.3));
  }

  private Solid placed(Solid plain) {
    Solid turned = random.nextInt(4) == 0 ? plain : turned(plain);
    return turned.move(between(-0.3, 0.3), between(-0.3, 0.3), between(-0.3, 0.3));
  }

  private Solid combined(int depth) {
    if (depth == 0) {
      return changed(shape());
    }
    Solid a = combined(depth - 1);
    Solid b = placed(combined(random.nextInt(depth)));
    float blend = between(0.03, 0.2);
    return switch (random.nextInt(9)) {
      case 0, 1 -> named("union", a.union(b));
      case 2, 3 -> named("difference", a.difference(b.scale(0.7f)));
      case 4 -> named("intersection", a.intersection(b));
      case 5 -> named("blended-union", a.union(b, blend));
      case 6 -> named("blended-difference", a.difference(b.scale(0.7f), blend));
      case 7 -> named("morph", a.morph(b, between(0.1, 0.4)));
      default -> named("gyroid", a.intersection(Solid.gyroid(between(1, 2), between(0.1, 0.3))));
    };
  }

  private Solid shape() {
    float size = between(0.4, 0.7);
    return switch (random.nextInt(9)) {
      case 0 -> named("sphere", Solid.sphere(size));
      case 1, 2, 3 -> named("box", Solid.box(2 * size, between(0.1, 1.2), between(0.5, 1.2)));
      case 4 -> named("rounded-box", Solid.roundedBox(2 * size, 0.7f, 0.9f, between(0.02, 0.2)));
      case 5 -> named("cylinder", Solid.cylinder(between(0.1, 0.6), 2 * size));
      case 6 -> named("cone", Solid.cone(size, between(0.6, 1.4)));
      case 7 -> named("capsule", Solid.capsule(between(0.1, 0.4), size));
      default -> named("torus", Solid.torus(size, between(0.08, 0.25)));
    };
  }

  private Solid changed(Solid plain) {
    return switch (random.nextInt(20)) {
      case 0 -> named("twist", plain.twist(between(-1.5, 1.5)));
      case 1 -> named("bend", plain.bend(between(0.3, 0.9)));
      case 2 -> named("shell", plain.shell(between(0.05, 0.1)));
      case 3 -> named("grow", plain.grow(between(-0.03, 0.1)));
      case 4 -> named("stretch", plain.scale(between(0.5, 1.3), between(0.5, 1.3), 1));
      case 5 -> named("mirror", placed(plain).mirror());
      case 6 -> named("ring", plain.scale(0.4f).move(0.6f, 0, 0).ring(3 + random.nextInt(4)));
      case 7 -> named("extrude", turned(plain).extrude(between(0.2, 1)));
      case 8 -> named("revolve", turned(plain).scale(0.4f).move(0.5f, 0, 0).revolve());
      case 9 -> named("repeat", placed(plain).scale(0.5f).repeat(0.7f, 0, 0).intersection(shape()));
      default -> plain;
    };
  }
}
