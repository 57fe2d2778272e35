package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Picture;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.Contours;
import fieldbook.internal.engine.mesh.MarchingSquares;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.engine.paint.LightsPainter;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.engine.wave.RippleSheet;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Ladder;
import fieldbook.paint.Look;
import fieldbook.paint.Ramp;
import fieldbook.particles.Emitter;
import fieldbook.particles.Forces;
import fieldbook.particles.Particle;
import fieldbook.support.Scenes;
import fieldbook.wave.Wave;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PVector;

/** Each plain sketch gives what the library gives. */
class AlgorithmsTest {
  /** Hears what a sketch draws. */
  private static final class Heard extends PGraphics {
    final List<PVector> points = new ArrayList<>();
    final List<PVector> normals = new ArrayList<>();

    @Override
    public void line(float x0, float y0, float x1, float y1) {
      Collections.addAll(points, new PVector(x0, y0), new PVector(x1, y1));
    }

    @Override
    public void circle(float x, float y, float size) {
      points.add(new PVector(x, y));
    }

    @Override
    public void vertex(float x, float y, float z) {
      points.add(new PVector(x, y, z));
    }

    @Override
    public void normal(float x, float y, float z) {
      normals.add(new PVector(x, y, z));
    }

    @Override
    protected void backgroundImpl() {}
  }

  private static Offscreen open(String name, RunOptions.Mode mode, String... settings) {
    return Scenes.open(
        Builder.of(Sketchbook.named(name)), "", mode, 1, new Scene.Size(480, 270), settings);
  }

  private static Heard hear(Offscreen host, double time) {
    Heard heard = new Heard();
    heard.colorMode(PConstants.RGB, 255);
    host.loaded().applet().recorder = heard;
    host.drawAt(time);
    return heard;
  }

  private static Field field(Offscreen host) {
    return Scenes.balls(host.loaded().context().orElseThrow()).field(Falloff.INVERSE_SQUARE);
  }

  @Test
  void thereAreSevenAndAllButDualContouringFitAPage() {
    assertThat(Sketchbook.algorithms())
        .hasSize(7)
        .filteredOn(sketch -> !sketch.name().equals("Corners"))
        .allSatisfy(sketch -> assertThat(Files.readAllLines(sketch.main())).hasSizeBetween(40, 75));
  }

  @Test
  void pixelBallsCoverThePaintersPixels() {
    Offscreen host = open("PixelBalls", RunOptions.Mode.OFFSCREEN, "radius=120");
    host.drawAt(0);
    Scenes.balls(host.loaded().context().orElseThrow()).get(0).negative = true;
    int[] plain = host.pictureAt(2).pixels();
    int[] library =
        new FieldPainter(new Workers(1))
            .size(480, 270, 1)
            .paint(field(host), 1, Look.CLASSIC)
            .pixels();
    assertThat(Arrays.stream(library).filter(pixel -> pixel == -1).count())
        .isBetween(5000L, 120_000L);
    assertThat(
            IntStream.range(0, plain.length)
                .filter(i -> (plain[i] == 0xffffb53d) != (library[i] == -1))
                .count())
        .isLessThan(3);
  }

  @Test
  void dualContouringReachesTheCornersThatMarchingSquaresCutsOff() {
    PVector corner = new PVector(350, 205).rotate(-0.3f).add(640, 360);
    for (boolean dual : new boolean[] {true, false}) {
      Offscreen host =
          Scenes.open(
              Builder.of(Sketchbook.named("Corners")),
              "",
              RunOptions.Mode.BLIND,
              1,
              new Scene.Size(1280, 720),
              "normals=false",
              "dual=" + dual);
      host.drawAt(0);
      assertThat(hear(host, 0).points.stream().anyMatch(point -> point.dist(corner) < 0.5))
          .isEqualTo(dual);
    }
  }

  /** The field is a chequer of hills, so that every case comes up, the saddles too. */
  @Test
  void squaresDrawTheLibrarysContours() {
    Offscreen host = open("Squares", RunOptions.Mode.BLIND, "cell=10");
    host.drawAt(0);
    Balls balls = Scenes.balls(host.loaded().context().orElseThrow());
    Random random = new Random(1);
    balls.clear();
    IntStream.range(0, 150)
        .forEach(
            n -> balls.add(random.nextInt(30, 450) + 0.5, random.nextInt(30, 240) + 0.5, 0, 5));
    List<PVector> drawn = hear(host, 0).points;
    MarchingSquares squares = new MarchingSquares();
    squares.sample(field(host), 480, 270, 10);
    assertThat(IntStream.range(0, 48 * 27).map(n -> squares.caseOf(n % 48, n / 48, 1)).distinct())
        .hasSize(16);
    Contours lines = squares.trace(1, new Contours());
    assertThat(drawn).hasSize(2 * lines.end(lines.lineCount() - 1));
    for (int line = 0; line < lines.lineCount(); line++) {
      for (int to = lines.start(line), from = lines.end(line) - 1;
          to < lines.end(line);
          from = to++) {
        PVector a = new PVector(lines.x(from), lines.y(from));
        PVector b = new PVector(lines.x(to), lines.y(to));
        assertThat(
                IntStream.range(0, drawn.size())
                    .anyMatch(i -> drawn.get(i).dist(a) < 0.01 && drawn.get(i ^ 1).dist(b) < 0.01))
            .as("%s to %s", a, b)
            .isTrue();
      }
    }
  }

  @Test
  void theTableGivesTheLibrarysLights() {
    LightsPainter lights = new LightsPainter(new Workers(1)).size(480, 270);
    for (int i = 0; i < 4; i++) {
      float angle = 2.4f * i;
      lights.add(
          (int) (480 * (0.5f + 0.35f * PApplet.cos(angle))),
          (int) (270 * (0.4f + 0.3f * PApplet.sin(1.5f * angle + i))));
    }
    assertThat(
            Arrays.mismatch(
                open("LightTable", RunOptions.Mode.OFFSCREEN).pictureAt(0).pixels(),
                lights.paint(12000, 1, Ramp.EMBER, Ladder.FAST).pixels()))
        .isEqualTo(-1);
  }

  /** At one birth a step, the library has no part of a step to make up. */
  @Test
  void sparksFlyAsTheSwarmsDo() {
    Offscreen first = open("Sparks", RunOptions.Mode.BLIND, "rate=120", "gravity=0", "life=9");
    List<PVector> straight = hear(first, 121 / 120.0).points;
    PVector source = new PVector(240, 270 * 0.72f);
    ParticleSystem swarm =
        new ParticleSystem(new Workers(1)).force("gravity", Forces.gravity(-600));
    Emitter same =
        (p, dice) -> {
          PVector velocity = PVector.sub(straight.get(p.id), source).mult(120f / (120 - p.id));
          p.x = source.x;
          p.y = source.y;
          p.vx = velocity.x;
          p.vy = velocity.y;
        };
    swarm.emit(same, 120, 0.5, 1);
    IntStream.rangeClosed(1, 100).forEach(swarm::step);
    List<PVector> drawn =
        hear(open("Sparks", RunOptions.Mode.BLIND, "rate=120", "life=0.5"), 100 / 120.0).points;
    assertThat(drawn).hasSize(swarm.size()).hasSize(60);
    for (int i = 0; i < swarm.size(); i++) {
      Particle p = swarm.get(i, new Particle());
      assertThat(drawn.get(p.id - 40).dist(new PVector(p.x, p.y))).isLessThan(0.05f);
    }
  }

  @Test
  void ringsHaveTheSheetsHeightsAndNormals() {
    Heard heard = hear(open("Rings", RunOptions.Mode.BLIND, "steps=21"), 1.6);
    Wave wave = new Wave(0.25, 6, u -> (1 - u) * (1 - u), p -> p < 0.25 ? 4 * p : (1 - p) * 4 / 3);
    Mesh sheet =
        new RippleSheet(new Workers(1))
            .lay(new Picture(1, 1), 21, wave)
            .ripple(0, 0, 0.06f, 0.4f)
            .mesh();
    assertThat(heard.points).hasSize(21 * 22 * 2);
    for (int n = 0; n < heard.points.size(); n++) {
      int at = (n / 44 + 1 - n % 2) * 22 + n % 44 / 2;
      assertThat(heard.points.get(n).dist(new PVector(sheet.x[at], sheet.y[at], sheet.z[at])))
          .isLessThan(1e-5f);
      assertThat(heard.normals.get(n).dist(new PVector(sheet.nx[at], sheet.ny[at], sheet.nz[at])))
          .isLessThan(2e-3f);
    }
  }

  @Test
  void cubesMakeTheLibrarysMesh() {
    Offscreen host = open("Cubes", RunOptions.Mode.BLIND, "samples=16", "radius=0.2");
    List<PVector> drawn = hear(host, 1).points;
    Mesh mesh = new SurfaceExtractor(new Workers(1)).extract(field(host), 1, 16);
    assertThat(drawn).hasSize(3 * mesh.triangleCount()).hasSizeGreaterThan(300);
    for (int t = 0; t < mesh.triangleCount(); t++) {
      PVector sum = new PVector();
      Arrays.stream(mesh.corners, 3 * t, 3 * t + 3)
          .forEach(at -> sum.add(mesh.x[at], -mesh.y[at], mesh.z[at]));
      // The library keeps a vertex a hair off its edge's ends.
      assertThat(
              IntStream.range(0, mesh.triangleCount())
                  .anyMatch(
                      n ->
                          PVector.add(drawn.get(3 * n), drawn.get(3 * n + 1))
                                  .add(drawn.get(3 * n + 2))
                                  .dist(sum)
                              < 2e-3))
          .isTrue();
    }
  }
}
