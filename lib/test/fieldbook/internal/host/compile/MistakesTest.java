package fieldbook.internal.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A beginner's usual slips each get their own line, plain words and, where it is sure, a fix. */
class MistakesTest {
  /** The slip goes on line 8. */
  private static final String PDE =
      """
      import fieldbook.param.*;
      import fieldbook.stage.*;
      Stage stage = new Stage(this); Param size = stage.param("size", 9); PImage photo; int[] xs = new int[5];
      ArrayList<PVector> dots = new ArrayList<PVector>(); color ink = #FF8800; PVector[] many = new PVector[2];
      void setup() { size(9, 9); float inner = int(2.5); }
      void draw() {
        background(0);
        SLIP
        stroke(0);
      }

      void other() {}
      """;

  private static final String JAVA =
      PDE.replace(
                  "Stage stage",
                  "import processing.core.*; import java.util.*; public class A extends PApplet { Stage stage")
              .replace("color ink = #FF8800;", "")
              .replace("size(9, 9); float inner = int(2.5);", "")
              .replace("void ", "public void ")
          + "}\n";

  private static Build compile(String file, String text) {
    Sketch sketch = new Sketch(Terminal.HOME.resolve("target/" + file), false);
    return Builder.compile(sketch, List.of(new Source(sketch.main(), text.getBytes(UTF_8))));
  }

  /** The last column is what the fixed file must hold. It is empty where no fix is sure. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          pde  | fill(9) // Grey.              | A ; is missing at the end             | fill(9); // Grey.
          java | fill(9)                       | A ; is missing at the end             | fill(9);
          pde  | if (width > 2) {              | Put a } after line 8                  | }
          java | if (width > 2) {              | Put a } after line 8                  | }
          pde  | circle(1, min(2, 3), 4;       | The ( on this line is never closed    |
          pde  | fill(9));                     | This ) closes nothing                 |
          pde  | text("a, 1, 1);               | A quote starts on this line           |
          pde  | text(“a”, 1, 1);              | curly quotes                          | text("a", 1, 1);
          pde  | circle(1, 2 3);               | a comma                               |
          pde  | for (int i = 0, i < 3, i++) {} | between its three parts              |
          pde  | int x = ;                     | a value that is left out              |
          pde  | elipse(1, 2, 3, 4);           | Did you mean ellipse?                 | ellipse(1, 2, 3, 4);
          pde  | fill(mousex);                 | Capital letters matter                | fill(mouseX);
          pde  | stage.bakdrop(0);             | Stage has no method called bakdrop    | stage.backdrop(0);
          pde  | Solid s = null;               | import fieldbook.solid.*;             | import fieldbook.solid.*;
          pde  | fill(Palette.LAVA.get(0));    | import fieldbook.base.*;              | import fieldbook.base.*;
          pde  | flaot x = 1;                  | Did you mean float?                   | float x = 1;
          pde  | fill(inner);                  | declared in another { } block         |
          pde  | fill(zebra);                  | Declare it first                      |
          pde  | fill(millis);                 | it needs ( )                          |
          pde  | fill(xs.length());            | with no brackets                      | fill(xs.length);
          pde  | fill(dots.length);            | in a list is .size()                  | fill(dots.size());
          pde  | ellipse(1, 2, 3);             | ellipse(float a, float b, float c, float d) |
          pde  | dots.add(new PVector(1));     | new PVector(float x, float y)         |
          pde  | circle("a", 2, 3);            | of the wrong kind                     |
          pde  | circle(1, 2, size);           | write size.get()                      | circle(1, 2, size.get());
          pde  | if (width = 2) fill(0);       | write ==                              | width == 2
          pde  | int x = random(9);            | only whole numbers                    |
          pde  | int x; fill(x);               | before it has a value                 |
          pde  | if (1 < width < 9) fill(0);   | 0 < x && x < 9                        |
          java | color c = color(9);           | Write int                             | int c = color(9);
          java | float x = 0.5 * width;        | Write 0.5f                            | 0.5f * width
          java | circle(0.5 * width, 1.5, 3);  | Write 0.5f                            | circle(0.5f * width, 1.5f, 3);
          java | fill(0.5 * width);            | Write 0.5f                            | fill(0.5f * width);
          java | float x = Math.sin(1);        | give a double                         |
          java | fill(#FF8800);                | write 0xFFFF8800                      |
          """)
  void aSlipIsExplainedAtItsLine(String kind, String slip, String words, String fixed) {
    String file = "A." + kind;
    String text = (kind.equals("pde") ? PDE : JAVA).replace("SLIP", slip);
    Problem problem = catchThrowableOfType(SketchError.class, () -> compile(file, text)).problem;
    assertThat(problem.message()).contains(words);
    assertThat(problem.line()).as(problem.message()).isEqualTo(8);
    if (fixed == null) {
      assertThat(problem.fix()).isNull();
    } else {
      assertThat(problem.fix().text()).contains(fixed);
      assertThat(compile(file, problem.fix().text()).classes()).containsKey("A");
    }
  }

  @Test
  void aMethodThatLacksItsLastBraceIsBlamedAndNotTheFilesEnd() {
    String whole = PDE.replace("SLIP", "fill(0);");
    Problem problem =
        catchThrowableOfType(
                SketchError.class,
                () -> compile("A.pde", whole.replace("stroke(0);\n}\n", "stroke(0);\n")))
            .problem;
    assertThat(problem.line()).isEqualTo(6);
    assertThat(problem.fix().text()).isEqualTo(whole);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void Draw() {}                                        | void draw() {}
          void draw() {} void mousepressed() {}                 | void draw() {} void mousePressed() {}
          void draw() {} void keyPresed() {}                    | void draw() {} void keyPressed() {}
          void draw() {} void Draw() {}                         |
          void setup() { Draw(); } void Draw() {}               |
          class Dot { void drew() {} } void draw() {}           |
          void draw() {~if (min(width, 2) > 1); { fill(0); } }  | void draw() {~if (min(width, 2) > 1) { fill(0); } }
          void draw() {~if (width > 1) fill(0); }               |
          """)
  void aSlipThatCompilesIsFoundAndSoundCodeIsLeftAlone(String code, String fixed) {
    assertThat(
            compile("A.pde", code.replace('~', '\n'))
                .silentMistake()
                .map(slip -> slip.fix().text().strip()))
        .isEqualTo(Optional.ofNullable(fixed).map(text -> text.replace('~', '\n')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fill(photo.width);                       | photo is null
          int i = 1; fill(many[i].x);              | many[i] is null
          for (int i = 0; i <= 5; i++) xs[i] = 1;  | i is 5, but xs has 5 items, whose indexes run from 0 to 4
          dots.get(0).x = 1;                       | The index is 0, but dots is empty
          int i = 3; xs[0] = (int) many[i].x;      | An index on this line is 3, but its array or list has 2 items
          xs[0] = 1 / xs[1];                       | divides a whole number by 0
          """)
  void anExceptionNamesTheVariableAndItsValue(String slip, String words) {
    Build build = compile("A.pde", PDE.replace("SLIP", slip));
    try (Offscreen host = Scenes.open(build, new Scene("A"), RunOptions.Mode.BLIND)) {
      Problem problem = catchThrowableOfType(SketchError.class, () -> host.drawAt(0)).problem;
      assertThat(problem.message()).contains(words, "Java says: ");
      assertThat(problem.line()).isEqualTo(8);
    }
  }
}
