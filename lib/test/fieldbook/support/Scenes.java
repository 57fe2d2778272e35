package fieldbook.support;

import fieldbook.base.Workers;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Shape;
import fieldbook.host.Booking;
import fieldbook.host.Build;
import fieldbook.host.Offscreen;
import fieldbook.host.Sketch;
import fieldbook.host.Sketchbook;
import fieldbook.io.SceneFile;
import fieldbook.param.Scene;
import fieldbook.stage.Act;
import fieldbook.stage.Backstage;
import fieldbook.stage.Venue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Assertions;

/** Scenes and sketches for tests that run in this process. */
public final class Scenes {
  private Scenes() {}

  public static Path file(String name) {
    return Terminal.HOME.resolve("lib/bench/scenes/" + name + ".json");
  }

  public static Balls balls(String name) {
    Balls balls = new Balls();
    SceneFile.read(file(name), Assertions::fail).balls.forEach(balls::add);
    return balls;
  }

  /** Up to {@code most} balls of every shape and sign, some of them through the walls. */
  public static Balls random(long seed, int most, boolean plain) {
    Random random = new Random(seed);
    Balls balls = new Balls();
    for (int i = random.nextInt(most); i >= 0; i--) {
      Ball ball =
          balls.add(
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(0.03, 0.4));
      ball.negative = i > 0 && random.nextInt(5) == 0;
      if (!plain) {
        ball.shape = List.of(Shape.values()).get(random.nextInt(Shape.values().length));
        ball.size = ball.shape == Shape.BALL ? 0 : random.nextFloat(0.05f, 0.4f);
        ball.axis(random.nextFloat(-1, 1), random.nextFloat(0.1f, 1), random.nextFloat(-1, 1));
      }
    }
    return balls;
  }

  public static Falloff falloff(long seed) {
    return List.of(
            Falloff.INVERSE_SQUARE,
            Falloff.COMPACT,
            Falloff.INVERSE,
            Falloff.DIAMOND,
            Falloff.decreasing((d, r) -> (float) Math.exp(1 - d / r)))
        .get((int) (seed % 5));
  }

  /** A bundled sketch with no window, on a preset ("" for none) and with NAME=VALUE settings. */
  public static Offscreen open(
      String name, String preset, Venue.Mode mode, int threads, String... settings) {
    return open(Build.of(Sketchbook.named(name)), preset, mode, threads, null, settings);
  }

  public static Offscreen open(
      Build build,
      String preset,
      Venue.Mode mode,
      int threads,
      Scene.Size size,
      String... settings) {
    Sketch sketch = build.sketch();
    Venue venue =
        new Venue(sketch.name(), sketch.folder(), new Workers(threads), mode, true, false);
    Scene scene =
        preset.isEmpty()
            ? new Scene(sketch.name())
            : SceneFile.read(venue.presets().file(preset), Assertions::fail);
    Arrays.stream(settings).forEach(scene::assign);
    return new Offscreen(
        build, new Booking(new Backstage(venue, scene, Set.copyOf(scene.params.keySet())), size));
  }

  /** The same, drawing nothing, and brought to a time. */
  public static Act at(double time, String name, String preset, String... settings) {
    Offscreen host = open(name, preset, Venue.Mode.BLIND, 2, settings);
    host.drawAt(time);
    return host.performer().act().orElseThrow();
  }
}
