package fieldbook.internal.stage.effects;

import fieldbook.field.Shape;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;

/** The parameters of one set of balls: their number, radius, velocity and shape. */
public final class BallSliders {
  /** What tells a second set's names from the first's, such as "-2"; empty for the first. */
  final String suffix;

  final NumberSetting count;
  NumberSetting radius;
  NumberSetting velocity;
  ChoiceSetting<Shape> shape = new ChoiceSetting<>("shape", Shape.BALL);

  private final Settings settings;
  private final float firstRadius;
  private final float firstVelocity;

  /** A radius or a velocity of NaN stands for the usual one. */
  public BallSliders(Settings settings, int firstCount, float firstRadius, float firstVelocity) {
    this.settings = settings;
    this.firstRadius = firstRadius;
    this.firstVelocity = firstVelocity;
    long earlier = settings.names().stream().filter(name -> name.matches("balls(-\\d+)?")).count();
    suffix = earlier == 0 ? "" : "-" + (earlier + 1);
    count =
        declare("balls", firstCount)
            .defaultFrom("balls", 0)
            .range(1, Math.max(64, firstCount))
            .limit(0, Limits.BALLS)
            .whole()
            .help("how many there are");
    radius = count;
    velocity = count;
  }

  /** Where the sketch has a parameter of this name already, ours is named after the balls. */
  private NumberSetting declare(String name, float initial) {
    String free = settings.find(name + suffix).isPresent() ? "ball-" + name : name;
    return settings.declare(new NumberSetting(free + suffix, initial)).group("balls" + suffix);
  }

  /** Declares the sliders whose units depend on whether the sketch is 3D. */
  void declareSizes(boolean solid) {
    radius =
        declare("radius", Float.isNaN(firstRadius) ? (solid ? 0.2f : 60) : firstRadius)
            .defaultFrom("balls", 1)
            .range(solid ? 0.02f : 4, solid ? 0.5f : 160)
            .limit(0.001f, 10_000)
            .help("the largest radius; the smallest is half");
    velocity =
        declare("velocity", Float.isNaN(firstVelocity) ? (solid ? 0.3f : 100) : firstVelocity)
            .defaultFrom("balls", 2)
            .range(0, solid ? 1.5f : 400)
            .limit(0, 100_000)
            .help("the top speed along each axis");
    if (solid && settings.find("shape" + suffix).isEmpty()) {
      shape =
          settings
              .declare(new ChoiceSetting<>("shape" + suffix, Shape.BALL))
              .group("balls" + suffix)
              .help("what distance is measured from");
    }
  }

  /** Whether these are the sketch's first balls, which are the ones that a scene lists. */
  boolean isFirstSet() {
    return suffix.isEmpty();
  }

  /** A driven radius only swells the balls, so that their paths stay functions of time. */
  float undrivenRadius() {
    return radius.currentDrive() == null
        ? radius.get()
        : ((Double) radius.undrivenValue()).floatValue();
  }

  boolean isCountDriven() {
    return count.currentDrive() != null;
  }

  /** Whether a drive changes the balls' paths, which then depend on all that it did before. */
  boolean isMotionDriven() {
    return velocity.currentDrive() != null || shape.currentDrive() != null;
  }
}
