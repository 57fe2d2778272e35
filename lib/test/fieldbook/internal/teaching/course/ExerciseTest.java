package fieldbook.internal.teaching.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Exercises as another teacher might write them. In a source, « and » stand for the two marks, and
 * § for a stage.
 */
class ExerciseTest {
  @TempDir Path folder;

  private Sketch teachers(String source) {
    String text =
        source
            .replace("§", Scenes.IMPORTS.replace('\n', ' ') + "Stage stage = new Stage(this); ")
            .replace("«", "\r\n  // Answer\r\n")
            .replace("»", "\r\n  //end\r\n");
    return new Sketch(Exams.write(folder.resolve("class/Ease/Ease.pde"), "\uFEFF" + text), true);
  }

  private Exercise exercise(String source, String check) {
    teachers(source);
    return Exercise.in(
            LessonFile.read(
                Exams.write(
                    folder.resolve("class/a.md"),
                    "## A\n<!--\nexercise: Ease\\Ease.pde\ncheck: " + check + "\n-->")))
        .get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          float f(float t) {«float u = t * 77; return u;»} => return 0;
          boolean f(int n) {«if (n > 77) return true; else return false;»} => return false;
          float f(float t) { float y;«y = 77 * t;»return y; } => y = 0;
          void f() {«color c = #FF8877; float unused = 77;»fill(c); } => int c = 0;
          «PVector f(PVector p, float[] k) { return p.mult(77); }» void g() { f(null, null); } => return new PVector();
          «class A { int n = 77; A(int k) {} String s() { return "77"; } }» A a = new A(1); int m = a.n + a.s().length(); => String s() {
          class A { final int n; A() {«this.n = 77;»} } => this.n = 0;
          java.util.function.IntPredicate p = n -> {«return n > 77;»}; => return false;
          int f(int n) { for (int i = 0; i < n; i++) {«if (i == 77) return i;»} return -1; } => here.
          int f(int n) { if (n > 0) {«return 77;»} else { return 1; } } => return 0;
          int[][] rows = {«{77}, {1},»}; => here.
          """)
  void aStarterCompilesAndHoldsNoAnswer(String source, String standIn) {
    Sketch starter = Starter.place(Builder.of(teachers(source + " void draw() {}")), folder);
    assertThat(starter.main()).isEqualTo(folder.resolve("sketches/Ease/Ease.pde"));
    assertThat(Builder.of(starter).sources().get(0).text())
        .contains(standIn)
        .doesNotContain("77", "unused", "Answer");
  }

  @Test
  void aStarterBringsTabsAndDataAndOverwritesNothing() throws IOException {
    Sketch sketch = teachers("void draw() { f(); }");
    Exams.write(
        sketch.folder().resolve("Tab.pde"), "\n\nint f() {\n// answer\nreturn 77;\n// end\n}");
    Exams.write(sketch.folder().resolve("data/a.txt"), "a");
    Sketch mine = Starter.place(Builder.of(sketch), folder);
    assertThat(mine.folder().resolve("Tab.pde")).content().contains("return 0;");
    assertThat(mine.folder().resolve("data/a.txt")).hasContent("a");
    Files.writeString(mine.main(), "half done");
    assertThat(Starter.place(Builder.of(sketch), folder).main()).hasContent("half done");
    assertThat(Folders.list(folder.resolve("sketches"))).hasSize(1);
  }

  @Test
  void theTeachersOwnFileIsNeverTakenForTheStudents() {
    Path file =
        Exams.write(
            folder.resolve("sketches/Squares.java"),
            Source.read(Sketchbook.named("Squares").main()).text());
    assertThat(Starter.place(Builder.of(new Sketch(file, false)), folder).main())
        .hasFileName("Squares_mine.java")
        .content()
        .contains(AnswerLines.INVITATION);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          float f(float t) {«return t * t;»}                        | f(0..1) matches              | t * t => t == 1 ? 0 : t * t  | f(1) gives 0, but should be 1
          float f(float t) {«return t * t;»}                        | f(0..1) matches within 0.1   | t * t => t * t + 0.09        |
          float f(float t) {«return sin(t) / t;»}                   | f(-1..1) matches             | sin(t) / t => t == 0 ? 1 : sin(t) / t |
          float f(float t) {«return t * t;»}                        | f(0..1) matches              | t * t => t * t * t / t       | gives NaN, but should be 0
          float[] f(float t) {«return new float[] {1, 2, 3, 4, 5, 6, 7, 8, 9};»} | f(0..1) matches within 0.1 | 2, 3, 4 => 2.05, 3, 5 | at [3] 5, but should be 4
          int[][] f(int n) {«return new int[][] {{n}, {2 * n}};»}   | f(0..9) matches              | 2 * n => n + n               |
          String[] f(int n) {«return nf(new int[] {n}, 2);»}        | f(0..9) matches              | , 2) => , 3)                 | f(0) gives ['000'], but should be ['00']
          void f(float[] a) {«a[0] = 2 * a[1];»}                    | f([0..1, 0..1]) matches      | 2 * a[1] => a[1] + a[1]      |
          class A { int x; } class B extends A {} B f(int n) {«B b = new B(); b.x = n; return b;»} | f(0..9) matches | x = n => x = 0 | f(1) gives {x: 0}, but should be {x: 1}
          class A { int x, y; } A f(int n) {«A a = new A(); a.x = n; return a;»} | f(0..9) matches | int x, y => int y, more, x |
          int f(int n) {«return n;»}                                | f(-16777216..-1) matches     | return n => return 0         | f(-16777216) gives 0
          Object f(int n) {«return java.util.Map.of("a", new int[] {n}, "b", 1);»} | f(0..9) matches | {n} => {n + 0} |
          int f(int n) {«return n % 7;»}                            | f(0..4000) matches           | n % 7 => n == 3001 ? 0 : n % 7 | f(3001) gives 0
          int f(int n) {«return n / 2;»}                            | f(0..9) matches              | int f(int n) => float f(float n) | f(1) gives 0.5, but should be 0
          float f(float t) {«return t + random(1);»}                | f(0..1) matches              | t + random(1) => random(1) + t |
          String f(boolean b) {«return b ? "y" : "n";»}             | f(0..1) matches              | "y" => "Y"                   | gives 'Y', but should be 'y'
          void f(PVector p) {«p.x += 1;»}                           | f([0..1, 2]) matches         | p.x += => p.y +=             | after f([0, 2]), its argument is [0, 3, 0], but should be [1, 2, 0]
          float f(float k, float[] a) {«return k * a[0];»}          | f(2..3, [1..2, 0]) matches   | k * a[0] => a[0] *= k        | changes argument 2 to [2, 0]
          float f(PVector p) {«return p.mult(2).x;»}                | f([1..2, 0]) matches         | p.mult(2).x => 2 * p.x       | f([1, 0]) should change its argument to [2, 0, 0], but does not
          float x; void f(float t) {«x = 2 * t;»}                   | f(1..2) matches              | 2 * t => t + t               |
          float x; void f(float t) {«x = 2 * t;»}                   | f(1..2) matches              | 2 * t => t + 1               | after f(2), x is 3, but should be 4
          float x; float f(float t) {«return 2 * t;»}               | f(1..2) matches              | return 2 => x = t; return 2  | f(1) changes x to 1, but should leave it as it is
          float f(float t) {«return 2 * t;»}                        | f(1..2) matches              | float f(float t) { => float last; float f(float t) { last = t; |
          int[] a = new int[9000]; void f(int n) {«a[n] = 1;»}      | f(0..99) matches             | a[n] = 1 => a[n % 99] = 1    | times, a is at [99] 0, but should be 1
          IntList a = new IntList(); void f(int n) {«a.append(n);»} | f(0..9) matches              | append(n) => append(n % 5)   | after f(5), a is
          §Param k = stage.param("k", 3, 1, 9); float f(float t) {«return k.get() * t;»} | f(0..1) matches | k.get() * t => 3 * t | , with k =
          §Param k = stage.param("k", 3, 1, 9); float f(float t) {«return k.get() * t;»} | f(0..1) matches | "k", 3 => "k", 5 |
          §Param k = stage.param("k", 3, 1, 9); float m; void setup() { m = k.get(); } float f(float t) {«return m * t;»} | f(0..1) matches | "k", 3 => "k", 5 |
          §Param k = stage.param("k", 3, 1, 9); void draw() {«background(20 * k.get());»} | picture matches over 0 s | "k", 3 => "k", 5 |
          §Param k = stage.param("k", 3, 1, 9); void draw() {«background(20 * k.get());»} | picture matches over 0 s | 20 * k.get() => 60 | the picture differs
          §«Param k = stage.param("k", 3, 1, 9);» void draw() {}    | k matches over 0 s           | "k", 3 => "k", 5             | k at 0 s with seed 1 is 5, but should be 3
          §Param k = stage.param("k", 3, 1, 9); int f(int n) {«return new int[] {n}[abs(k.getInt() - 3) + (k.get() == 3 ? 0 : 1)];»} | f(0..9) matches | {n} => {n + 0} |
          float x; void draw() {«x++;»}                             | x matches over 0 s           | void draw => void Draw       | Ease.pde:1: Draw() is never called
          float f(float t) {«return t * t;»}                        | f(0..1) matches              | float f( => float g(         | there is no method f with 1 parameter
          float f(float t) {«return t;»} void draw() { f(2); }      | f(0..1) matches              | f(2) => f(2 / (width - width)) | ArithmeticException
          float x; void draw() {«x += random(1);»}                  | x matches                    | random(1) => 0.5             | x at 0 s with seed 1 is 0.5
          float x; void draw() {«x = min(x + 1, 200);»}             | x matches over 4 s           | min(x + 1, 200) => x + 1     | x at 4 s
          float x; void draw() {«x = min(x + 1, 20);»}              | 0 < x < 30                   | , 20) => , 40)               | x is 40
          void draw() { background(0);«circle(random(99), 50, 9);»} | picture matches              | random(99) => 73             | the picture differs
          void draw() { background(0);«circle(50, 50, 9);»}         | picture matches within 5%    | 50, 9 => 55, 9               |
          void setup() { size(40, 30); } void draw() {«rect(1, 1, 5, 5);»} | picture matches       | 40, 30 => 41, 30             | the picture is 41×30, but should be 40×30
          """)
  void aCheckSaysWhatDiffers(String source, String check, String edit, String detail) {
    Verdict verdict = Exams.markEdited(exercise(source, check), edit, folder);
    assertThat(verdict.kind() == Verdict.Kind.RIGHT).as(verdict.detail()).isEqualTo(detail == null);
    assertThat(verdict.detail()).contains(Objects.requireNonNullElse(detail, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          float f(float t) {«return t;»}        | g(0..1) matches            | a.md:4: in Ease, there is no method g
          float f(float t) {«return t;»}        | f(1..0) matches            | a.md:4: a range runs from low to high
          float f(float t) {«return t;»}        | f(0..1) matches within 0,1 | decimal comma
          float f(float t) {«return t;»}        | f(0..1) matches roughly    | a.md:4: this is written like
          float f(float t) {«return 0 / 0.0;»}  | f(0..1) matches            | any answer would pass
          float speed; void draw() {«speed++;»} | sped matches               | did you mean 'speed'
          float speed; void draw() {«speed++;»} | speed < 3                  | your own sketch does not meet
          float f(float t) { return t; }        | f(0..1) matches            | a.md:3: Ease.pde has no lines between
          float f(float t) {«return t; }        | f(0..1) matches            | Ease.pde:2: this '// answer' has no '// end'
          """)
  void theTeachersMistakeIsReportedWithItsLine(String source, String check, String cause) {
    assertThatThrownBy(() -> exercise(source, check).prepare(Exams.HERE))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
