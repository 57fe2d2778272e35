package fieldbook.internal.host.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A still is the film's frame at that time, whatever the sketch builds on. */
class StillsTest {
  private static Offscreen open(String rest) {
    return Scenes.own(
        "Stage stage = new Stage(this); float x; " + rest.replace("SIZE", "size(60, 40);"),
        RunOptions.Mode.OFFSCREEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mesh skin = new Mesh(); MarchingCubes cubes = stage.cubes(); void setup() { SIZE stage.every(0.1, () -> x += skin.triangleCount() / 90f); } void draw() { cubes.extract((a, b, c) -> a, 0, 6, Search.FAST, skin); background(x); }",
        "float seen; void setup() { SIZE stage.every(0.1, () -> x += seen); } void draw() { seen = 9; background(x); }",
        "Mesh skin = new Mesh(); MarchingCubes cubes = stage.cubes(); class Shed implements Effect { Mesh from; Shed(Mesh m) { from = m; } public void step(float s) { x += from.triangleCount() * s; } } void setup() { SIZE stage.add(new Shed(skin)); } void draw() { cubes.extract((a, b, c) -> a, 0, 6, Search.FAST, skin); background(x); }",
        "Mesh skin = new Mesh(); MarchingCubes cubes = stage.cubes(); Swarm swarm = stage.swarm(); void setup() { SIZE swarm.emit(Emitter.on(skin), 99, 9, 1); } void draw() { cubes.extract((a, b, c) -> a, 0, 6, Search.FAST, skin); background(swarm.size()); }",
        "PImage p; void setup() { SIZE p = createImage(9, 9, RGB); p.set(4, 4, #ffffff); } void draw() { p.filter(DILATE); background(0); image(p, 0, 0); }",
        "IntDict seen = new IntDict(); void setup() { SIZE } void draw() { seen.increment(\"a\"); background(seen.get(\"a\")); }",
        "StringBuilder text = new StringBuilder(); void setup() { SIZE } void draw() { background(text.append('a').length()); }",
        "boolean trails = true; void setup() { SIZE } void draw() { if (!trails) background(0); circle(stage.time() * 50, 20, 9); }",
        "void wipe() { if (width > 99) return; else if (width < 9) background(0); } void setup() { SIZE } void draw() { wipe(); circle(stage.time() * 50, 20, 9); }",
        "void setup() { SIZE } void draw() { background(0); rect(5, 5, 20, 20); fill(99); }",
        "Switch on = stage.toggle(\"on\", false); void setup() { SIZE } void draw() { background(on.get() ? 0 : 99); on.set(true); }",
        "class C { int n; } C c = new C(), d = new C(); void setup() { SIZE } void draw() { c.n = 1; background(d.n += 3); }",
        "int[] z = {0}; void setup() { SIZE } void draw() { java.util.Arrays.fill(z, z[0] + 1); background(z[0]); }",
        "class Wipe { void on() { background(0); } } class Smear extends Wipe { void on() {} } Wipe wipe = new Smear(); void setup() { SIZE } void draw() { wipe.on(); circle(stage.time() * 50, 20, 9); }",
        "class Dots extends ArrayList<PVector> {} void setup() { SIZE } void draw() { new Dots().clear(); circle(stage.time() * 50, 20, 9); }",
        "java.util.function.IntSupplier next = new java.util.concurrent.atomic.AtomicInteger()::incrementAndGet; void setup() { SIZE } void draw() { background(5 * next.getAsInt()); }",
        "void setup() { SIZE } void draw() { background(0); rect(5, 5, 20, 20); if (stage.time() < 0.1) fill(99); }",
        "void setup() { SIZE } void draw() { background(0); push(); fill(9); pop(); rect(5, 5, 20, 20); fill(99); }",
        "void setup() { SIZE } void draw() { background(99); if (stage.time() < 0.1) colorMode(RGB, 200); }",
        "void setup() { SIZE } void draw() { if (stage.time() < 0.1) x = 99; background(stage.time() > 0.5 ? x : 0); }",
        "void setup() { SIZE } void draw() { try { x = 99 / (stage.time() < 0.1 ? 1 : 0); } catch (Exception e) {} background(x + stage.time()); }",
        "static class Tally { static int n; } void setup() { SIZE } void draw() { background(Tally.n++); }",
        "PVector at = new PVector(); void setup() { SIZE } void draw() { PVector[] all = {at}; all[0].x += 2; background(at.x); }",
        "PVector at = new PVector(); PVector same(PVector p) { return p; } void setup() { SIZE } void draw() { same(at).add(2, 0); background(at.x); }",
        "Object odd = new Object() { public String toString() { x++; return \"\"; } }; void setup() { SIZE } void draw() { background((\"\" + odd).length() + x); }",
        "Runnable count = () -> x++; void setup() { SIZE } void draw() { count.run(); background(x); }",
        "public void pre() { x++; } void setup() { SIZE registerMethod(\"pre\", this); } void draw() { background(x); }",
        "class Count implements Effect { public void beforeFrame() { x++; } } void setup() { SIZE stage.add(new Count()); } void draw() { background(x); }",
        "void setup() { SIZE stage.every(0.1, () -> x += frameCount); } void draw() { background(x); }",
        "void setup() { SIZE stage.every(0.1, () -> x += red(get(1, 1)) / 9); } void draw() { background(50 + x); }",
        "Balls balls = stage.balls(1); void setup() { SIZE } void draw() { balls.get(0).r += 1; background(balls.get(0).r); }",
        "Balls balls = stage.balls(1); void setup() { SIZE } void draw() { background(balls.color(0) | #000000); balls.palette(Palette.LAVA); }",
        "Lights lights = stage.lights(); void setup() { SIZE } void draw() { lights.add(9, 9); background(lights.size()); }",
        "MarchingCubes cubes = stage.cubes(); Mesh own = new Mesh(); void setup() { SIZE } void draw() { background(own.triangleCount()); cubes.extract((a, b, c) -> a, 0, 4, Search.FAST, own); }",
        "MarchingCubes cubes = stage.cubes(); Mesh kept; void setup() { SIZE kept = cubes.extract((a, b, c) -> a, 0, 2); } void draw() { background(kept.triangleCount()); cubes.extract((a, b, c) -> a, 0, 4); }",
        "void setup() { SIZE } void draw() { background(x++); }",
        "void setup() { SIZE } void draw() { background(frameCount); }",
        "void setup() { SIZE } void draw() { background(random(255)); }",
        "void setup() { SIZE } void draw() { background((float) Math.random() * 255); }",
        "void setup() { SIZE } void draw() { circle(stage.time() * 50, 20, 9); }",
        "int[] n = {0}; void setup() { SIZE } void draw() { background(n[0]++); }",
        "ArrayList<PVector> all = new ArrayList<>(); void setup() { SIZE } void draw() { all.add(new PVector()); background(all.size()); }",
        "class Dot { PVector at = new PVector(); void move() { at.add(1, 0); } } Dot dot = new Dot(); void setup() { SIZE } void draw() { dot.move(); background(dot.at.x); }",
        "void setup() { SIZE stage.every(0.1, () -> x += 9 * stage.time()); } void draw() { background(x); }"
      })
  void aStillEqualsTheFilmsFrame(String sketch) {
    Offscreen film = open(sketch);
    int[] first = film.pictureAt(0).pixels();
    IntStream.range(1, 30).forEach(frame -> film.drawAt(frame / 30.0));
    int[] wanted = film.pictureAt(1).pixels();
    assertThat(Arrays.mismatch(wanted, first)).isNotNegative();
    Offscreen still = Scenes.open(film.loaded().build, scene(1), RunOptions.Mode.OFFSCREEN);
    still.leadIn(30, false);
    assertThat(Arrays.mismatch(still.pictureAt(1).pixels(), wanted)).isEqualTo(-1);
  }

  @Test
  void aSubclassThatDoesNotClearBuildsOnItsEarlierFrames() {
    Sketch sketch = new Sketch(Terminal.HOME.resolve("target/Mine.java"), false);
    String source =
        Scenes.IMPORTS
            + """
            class Base extends processing.core.PApplet {
              Stage stage = new Stage(this);
              public void draw() { background(0); }
            }
            public class Mine extends Base {
              public void draw() { FIRST circle(stage.time() * 50, 20, 9); }
            }
            """;
    Predicate<String> remembers =
        first ->
            Scenes.open(
                    Builder.compile(
                        sketch,
                        List.of(
                            new Source(
                                sketch.main(), source.replace("FIRST", first).getBytes(UTF_8)))),
                    scene(1),
                    RunOptions.Mode.OFFSCREEN)
                .remembersFrames();
    assertThat(remembers).accepts("").rejects("super.draw();", "background(9);");
  }

  private static Scene scene(double time) {
    Scene scene = new Scene("Mine");
    scene.time = time;
    return scene;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void draw() { x = stage.time(); background(x); }",
        "void draw() { background(frameCount); for (int i = 0; i < 9; i++) { fill(i); circle(i, 9, 9); } }",
        "void draw() { clear(); ArrayList<PVector> all = new ArrayList<>(); all.add(new PVector(1, 2).mult(3)); for (PVector p : all) point(p.x, p.y); }",
        "void draw() { clear(); text(\"t = \" + nf(stage.time(), 1, 2), 9, 9); println(x); } void keyPressed() { saveFrame(); x++; }",
        "void wipe() { background(0); } void draw() { switch (width) { case 1: wipe(); break; default: clear(); } }",
        "void draw() { if (width > 9) { background(0); return; } background(9); }"
      })
  void aSketchThatKeepsNothingIsDrawnOnce(String drawing) {
    Build build = open("void setup() { SIZE } " + drawing).loaded().build;
    Offscreen still = Scenes.open(build, scene(9), RunOptions.Mode.OFFSCREEN);
    still.leadIn(30, false);
    assertThat(still.loaded().drew()).isFalse();
  }

  @Test
  void anyNumberOfEarlierFramesIsDrawnUnasked() {
    Build build =
        open("int n; void setup() { SIZE } void draw() { background(n++ % 251); }").loaded().build;
    Offscreen still = Scenes.open(build, scene(25), RunOptions.Mode.OFFSCREEN);
    assertThat(Scenes.said(() -> still.leadIn(30, false))).isEmpty();
    assertThat(still.pictureAt(25).get(0, 0) & 255).isEqualTo(750 % 251);
  }

  @Test
  void aSketchThatStopsLoopingKeepsItsFirstFrame() {
    Build build =
        open("void setup() { SIZE noLoop(); } void draw() { background(9 + 50 * stage.time()); }")
            .loaded()
            .build;
    Offscreen still = Scenes.open(build, scene(2), RunOptions.Mode.OFFSCREEN);
    still.leadIn(30, false);
    assertThat(still.pictureAt(2).get(0, 0) & 255).isEqualTo(9);
  }

  /** Each picture, shrunk to the smaller one's size, against a wrong one for scale. */
  @ParameterizedTest
  @ValueSource(strings = {"contours", "outline", "lava"})
  void twiceTheSizeKeepsTheComposition(String look) {
    Build build = Builder.of(Sketchbook.named("Metaballs"));
    Function<Integer, Picture> at =
        width ->
            Scenes.open(
                    build,
                    "",
                    RunOptions.Mode.OFFSCREEN,
                    2,
                    new Scene.Size(width, width * 9 / 16),
                    "look=" + look,
                    "cell=40")
                .pictureAt(0);
    Picture small = at.apply(1280);
    Picture large = at.apply(2560);
    double difference = 0;
    double ink = 0;
    for (int i = 0; i < 1280 * 720; i++) {
      float red = Colors.red(small.pixels()[i]);
      difference += Math.abs(red - Colors.red(large.get(i % 1280 * 2, i / 1280 * 2)));
      ink += Math.abs(red - Colors.red(small.get(0, 719)));
    }
    assertThat(difference / ink).isLessThan(0.2);
  }
}
