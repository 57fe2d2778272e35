package fieldbook.bench;

import fieldbook.base.Dice;
import fieldbook.base.Picture;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.engine.wave.RippleSheet;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.paint.Look;
import fieldbook.paint.Scan;
import fieldbook.particles.Emitter;
import fieldbook.particles.Forces;
import fieldbook.support.Scenes;
import fieldbook.wave.Wave;
import java.util.function.Supplier;

/** One frame of each kind of Fieldbook's work. No frame reuses the result of the one before. */
final class Work {
  private Work() {}

  /** Gives the balls velocities, and returns the step that moves them. */
  private static Runnable motion(Balls balls, float speed, float depthSpeed) {
    Dice dice = new Dice().start(1, 0);
    for (Ball ball : balls) {
      ball.vx = dice.between(-speed, speed);
      ball.vy = dice.between(-speed, speed);
      ball.vz = dice.between(-depthSpeed, depthSpeed);
    }
    int[] frame = {0};
    // Back and forth over one second, so that the amount of surface stays about the same.
    return () -> balls.moveTo(Math.abs(frame[0]++ % 120 - 60) / 60.0);
  }

  static Runnable mesh(String scene, int samples, int threads, float speed) {
    Balls balls = Scenes.balls(scene);
    Runnable move = motion(balls, speed, speed);
    Runnable mesh = mesh(() -> balls.field(Falloff.INVERSE_SQUARE), samples, threads);
    return () -> {
      move.run();
      mesh.run();
    };
  }

  static Runnable extraction(String scene, int threads) {
    Grid grid = Grid.of(Scenes.balls(scene).field(Falloff.INVERSE_SQUARE), 128);
    return mesh(() -> grid, 128, threads);
  }

  /** Small compact balls, spread through the cube. */
  static Runnable crowd(int count) {
    return crowd(count, 0.9f, 0.02, Falloff.COMPACT);
  }

  /** A thousand balls, in the room of blobs128 and with as many triangles. */
  static Runnable thousand() {
    return crowd(1000, 0.8f, 0.0145, Falloff.INVERSE_SQUARE);
  }

  private static Runnable crowd(int count, float room, double radius, Falloff falloff) {
    Balls balls = new Balls();
    Dice dice = new Dice().start(1, 0);
    for (int i = 0; i < count; i++) {
      balls.add(
          dice.between(-room, room), dice.between(-room, room), dice.between(-room, room), radius);
    }
    return mesh(() -> balls.field(falloff), 128, 1);
  }

  private static Runnable mesh(Supplier<Field> field, int samples, int threads) {
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(threads));
    Mesh mesh = new Mesh();
    return () -> cubes.extract(field.get(), 1, samples, Search.FAST, mesh);
  }

  static Runnable metaballs(String scene, float speed) {
    Balls balls = Scenes.balls(scene);
    balls.flatten(1920, 1080);
    Runnable move = motion(balls, speed, 0);
    FieldPainter painter = new FieldPainter(new Workers(1)).size(1920, 1080, 1);
    return () -> {
      move.run();
      painter.paint(balls.field(Falloff.INVERSE), 1, Look.CLASSIC, Scan.FAST);
    };
  }

  static Runnable falloff(String name) {
    return sketch("Metaballs", "", 1, new Scene.Size(1280, 720), "falloff=" + name);
  }

  static Runnable lights(String preset, String method) {
    return sketch(
        "LightBlobs", preset, 1, new Scene.Size(1920, 1080), "scale=1", "method=" + method);
  }

  /** A million particles at a steady count, under gravity and drag. */
  static Runnable particles() {
    ParticleSystem swarm =
        new ParticleSystem(new Workers(1))
            .emit(() -> Emitter.POINT, () -> 1e6 / Naive.LIFE, () -> Naive.LIFE, () -> 1);
    swarm.force("gravity", Forces.gravity(() -> 1)).force("drag", Forces.drag(() -> 0.1));
    int[] step = {0};
    while (step[0] < Naive.LIFE * FixedStep.STEPS_A_SECOND) {
      swarm.step(++step[0]);
    }
    return () -> swarm.step(++step[0]);
  }

  static Runnable ripple() {
    RippleSheet sheet = new RippleSheet(new Workers(1));
    Picture image = new Picture(1, 1);
    Wave wave = new Wave(1, 10, u -> (1 - u) * (1 - u), p -> p < 0.25 ? 4 * p : (1 - p) * 4 / 3);
    int[] frame = {0};
    return () -> sheet.lay(image, 511, wave).ripple(0, 0, 0.5f, frame[0]++ % 180 / 180f).mesh();
  }

  /** What a sketch opens with, a thirtieth of a second at a time. */
  static Runnable opening(String name, int threads) {
    return sketch(name, "", threads, new Scene.Size(1280, 720));
  }

  private static Runnable sketch(
      String name, String preset, int threads, Scene.Size size, String... settings) {
    Offscreen host =
        Scenes.open(
            Builder.of(Sketchbook.named(name)),
            preset,
            RunOptions.Mode.BLIND,
            threads,
            size,
            settings);
    host.drawAt(host.start());
    return host.computation(1.0 / 30);
  }
}
