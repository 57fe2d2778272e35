package fieldbook.internal.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.support.Scenes;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a sketch's code runs, what it throws is a mistake with its line. */
class FaultsTest {
  private static final String SKETCH =
      """
      Stage stage = new Stage(this); Swarm swarm = stage.swarm();
      int deep(int n) { return deep(n + 1) + 1; }
      public void fail() { throw new AssertionError("here"); }
      public class Listener { public void post() { fail(); } public void draw() { deep(0); } }
      void quietly(Thread thread) { thread.setUncaughtExceptionHandler((t, e) -> {}); thread.start(); }
      void setup() { size(20, 20); swarm.emit(Emitter.POINT, 90000, 1, 1);
        SETUP
      }
      void draw() { background(0); }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          stage.every(0.1, () -> deep(0));                                      | 2 | StackOverflowError
          stage.add(new Effect() { public void step(float dt) { fail(); } });   | 3 | here
          stage.add(new Effect() { public void reset() { fail(); } });          | 3 | here
          swarm.force("a", (p, dt) -> { if (p.id == 30000) fail(); });          | 3 | here
          swarm.emit((p, dice) -> deep(0), 9, 1, 1);                            | 2 | StackOverflowError
          stage.measure("a", () -> deep(0));                                    | 2 | StackOverflowError
          registerMethod("post", new Listener());                               | 3 | here
          registerMethod("draw", new Listener());                               | 2 | StackOverflowError
          method("fail");                                                       | 3 | here
          method("nothing");                                                    | 7 | no public nothing()
          quietly(new Thread(() -> fail()));                                    | 3 | here
          var pool = java.util.concurrent.Executors.newCachedThreadPool(); pool.submit(() -> fail()); pool.shutdown(); | 3 | here
          try { System.exit(0); } catch (Exception e) {}                        | 7 | System.exit(0) would end
          Runtime.getRuntime().halt(3);                                         | 7 | Runtime.halt(3)
          Runtime.getRuntime().exit(3);                                         | 7 | call exit()
          java.util.function.IntConsumer end = System::exit; end.accept(1);     | 7 | System.exit(1)
          super.exitActual();                                                   | 7 | exitActual()
          PApplet.runSketch(new String[] {"B"}, new PApplet());                 | 7 | second window
          new javax.swing.JFrame();                                             | 7 | second window
          """)
  void itFailsAsDrawDoes(String setup, int line, String message) {
    assertThatThrownBy(
            () -> {
              try (Offscreen host =
                  Scenes.own(SKETCH.replace("SETUP", setup), RunOptions.Mode.BLIND)) {
                host.drawAt(0.5);
                host.loaded().awaitThreads(20_000);
                host.figures();
              }
            })
        .isInstanceOf(SketchError.class)
        .hasMessageContainingAll("Mine.pde:" + line + ": ", message);
  }

  @Test
  void whatTheSketchCatchesItselfIsNoFault() {
    try (Offscreen host =
        Scenes.own(
            SKETCH.replace("SETUP", "try { fail(); } catch (Error e) {}"), RunOptions.Mode.BLIND)) {
      host.drawAt(0.1);
      assertThat(host.loaded().drew()).isTrue();
    }
  }

  @Test
  void aDrawThatThrowsLeavesNoDeadline() {
    Offscreen host =
        Scenes.own(
            "void setup() {} void draw() { throw new RuntimeException(); }", RunOptions.Mode.BLIND);
    host.session().workers().allow(1);
    assertThatThrownBy(() -> host.drawAt(0)).isInstanceOf(SketchError.class);
    Mesh mesh = new SurfaceExtractor(host.session().workers()).extract((x, y, z) -> -y, 0.01f, 16);
    assertThat(mesh.triangleCount()).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import processing.sound.*;~SinOsc tone;                                     | 1 | processing.sound is not installed; install it in Processing's Contribution Manager
          int a;~import toxi.geom.Vec3D;                                              | 2 | toxi.geom is not installed
          void settings() { size(9, 9); }~void setup() {~  smooth(); }                | 3 | smooth() cannot be in setup() when the sketch has a settings(); move it
          void settings() { smooth(); }~void setup() { size(9, 9); }                  | 2 | size() cannot be in setup()
          """)
  void aCompileErrorNamesItsCure(String pde, int line, String message) {
    assertThatThrownBy(() -> Scenes.compile(pde.replace('~', '\n')))
        .hasMessageContainingAll("Mine.pde:" + line + ": ", message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int start = millis(); while (millis() - start < 300) {}",
        "int end = millis() + 300; do { delay(10); } while (millis() < end);"
      })
  void aWaitForMillisEnds(String wait) {
    Offscreen host =
        Scenes.own(
            "void setup() { size(9, 9); " + wait + " } void draw() { background(millis() / 10); }",
            RunOptions.Mode.OFFSCREEN);
    assertThat(host.pictureAt(1).get(0, 0) & 255).isEqualTo(130);
  }

  @Test
  void millisStandsStillForEveryPixelOfAFrame() {
    Offscreen host =
        Scenes.own(
            "void setup() { size(2000, 1200); } void draw() { loadPixels(); for (int i = 0; i < pixels.length; i++) pixels[i] = color(millis()); updatePixels(); }",
            RunOptions.Mode.OFFSCREEN);
    assertThat(Arrays.stream(host.pictureAt(0).pixels()).distinct()).containsExactly(0xff000000);
  }
}
