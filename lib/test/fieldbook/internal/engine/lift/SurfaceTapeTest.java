package fieldbook.internal.engine.lift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static processing.core.PApplet.abs;
import static processing.core.PApplet.atan2;
import static processing.core.PApplet.cos;
import static processing.core.PApplet.mag;
import static processing.core.PApplet.max;
import static processing.core.PApplet.min;
import static processing.core.PApplet.sin;
import static processing.core.PApplet.sqrt;

import fieldbook.field.Field;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.solid.Solid;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The mesher's form of a formula, against the formula's own Java code. */
class SurfaceTapeTest {
  private static final Field BEADS =
      (x, y, z) -> -blend(mag(x - 0.3f, y, z) - 0.4f, mag(x + 0.3f, 2 * y) - 0.3f, 0.2f, 4);

  private static final List<Field> FORMULAS =
      List.of(
          BEADS,
          (x, y, z) -> -blend(mag(x - 0.3f, y, z) - 0.4f, mag(x + 0.3f, 2 * y) - 0.3f, 0.2f, 3),
          (x, y, z) -> 0.2f - mag(mag(x, z) - 0.5f, y + 0.3f * x),
          (x, y, z) -> 0.5f + 0.1f * cos(3 * atan2(z, x)) - mag(x, y, z),
          (x, y, z) -> 0.3f - abs(sin(5 * x) * cos(5 * y) - 2 * sin(5 * z) * cos(5 * x)),
          (x, y, z) -> 0.6f - sqrt(x * x + 3 * y * y + z * z + 0.01f),
          (x, y, z) -> (0.2f + x * y) / (0.1f + x * x + y * y + z * z) - 0.7f,
          Solid.box(0.8f, 1, 0.5f).twist(1).union(Solid.cylinder(0.2f, 1.2f).turnX(1), 0.1f),
          Solid.sphere(0.7f).difference(Solid.sphere(0.55f), 0.05f),
          Solid.text("S").scale(0.8f).extrude(0.6f));

  /** The usual blend has a divisor of 4. */
  private static float blend(float a, float b, float k, float divisor) {
    float h = max(k - abs(a - b), 0) / k;
    return min(a, b) - h * h * k / divisor;
  }

  private static Vec3 inCube(Random random, Vec3 centre, double half) {
    Vec3 way =
        new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    return centre.plus(way, half).roundedToFloats();
  }

  private static float at(Field formula, Vec3 point) {
    return formula.at((float) point.x(), (float) point.y(), (float) point.z());
  }

  @Test
  void itGivesTheFormulasValues() throws Unreadable {
    Random random = new Random(1);
    for (Field formula : FORMULAS) {
      SurfaceTape tape = SurfaceTape.of(Lifter.lift(formula, 3));
      GradientEvaluator evaluator = new GradientEvaluator(tape);
      for (int i = 0; i < 300; i++) {
        Vec3 point = inCube(random, Vec3.ZERO, 1);
        assertThat(evaluator.at(tape, point).value()).isCloseTo(at(formula, point), within(1e-5));
      }
    }
  }

  @Test
  void aHandWrittenBlendAndItsLengthsBecomeSingleSteps() throws Unreadable {
    assertThat(Arrays.stream(SurfaceTape.of(Lifter.lift(BEADS, 3)).steps).map(step -> step.kind()))
        .contains(Kind.BLEND, Kind.LENGTH)
        .doesNotContain(Kind.SQRT, Kind.ABS);
  }

  @Test
  void allOfTheSurfaceInACubeLiesInItsSlabs() throws Unreadable {
    Random random = new Random(2);
    for (Field formula : FORMULAS) {
      SurfaceTape tape = SurfaceTape.of(Lifter.lift(formula, 3));
      CubeBounds bounds = new CubeBounds(tape);
      int checked = 0;
      for (int i = 0; i < 3000; i++) {
        Vec3 centre = inCube(random, Vec3.ZERO, 0.8);
        double half = random.nextDouble(0.02, 0.2);
        Vec3 from = inCube(random, centre, half);
        Vec3 to = inCube(random, centre, half);
        if (at(formula, from) > 0 && at(formula, to) < 0) {
          Vec3 point = crossing(formula, from, to);
          assertThat(bounds.mayHoldSurface(tape, centre, half)).isTrue();
          List<Slab> slabs = bounds.slabs(half, 1e-3);
          if (slabs != null) {
            assertThat(slabs)
                .anyMatch(slab -> Math.abs(slab.plane().height(point)) <= slab.error() + 1e-5);
            checked++;
          }
        }
      }
      assertThat(checked).isGreaterThan(10);
    }
  }

  private static Vec3 crossing(Field formula, Vec3 inside, Vec3 outside) {
    Vec3 middle = inside.toward(outside, 0.5);
    if (inside.distance(outside) < 1e-6) {
      return middle;
    }
    return at(formula, middle) > 0
        ? crossing(formula, middle, outside)
        : crossing(formula, inside, middle);
  }

  @Test
  void itsAnglesAreMaths() {
    Random random = new Random(3);
    for (int i = 0; i < 2000; i++) {
      double y = i % 7 == 0 ? 0 : random.nextGaussian();
      double x = i % 5 == 0 ? 0 : random.nextGaussian();
      assertThat(Angles.atan2(y, x)).isCloseTo(Math.atan2(y, x), within(1e-12));
    }
  }
}
