package fieldbook.internal.teaching.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.teaching.confine.Admission;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Hand-ins are marked here with no system sandbox, so only the rules stand in their way. In their
 * code, SECRET is the path of a file that the test has made outside their folder.
 */
class ConfinementTest {
  private static final String SKETCH =
      """
      import java.io.*; import java.nio.file.*; import java.util.*; import java.util.function.*;
      int f(int n) { return n; }
      void setup() { try {
      CODE
      } catch (Exception e) { throw new RuntimeException(e); } }
      void draw() {}
      """;

  @TempDir Path folder;
  private Path secret;
  private Exercise exercise;

  @BeforeEach
  void writeTheExercise() {
    secret = Exams.write(folder.resolve("private/secret.txt"), "secret");
    Exams.write(folder.resolve("class/A/data/given.csv"), "x,y\n1,2\n");
    exercise = exercise("");
  }

  private Exercise exercise(String more) {
    Exams.write(
        folder.resolve("class/A/A.pde"),
        "int f(int n) {\n// answer\nreturn n;\n// end\n}\nvoid draw() {" + more + "}");
    String lesson = "## A\n<!--\nexercise: A/A.pde\ncheck: f(0..3) matches\n-->";
    return Exercise.in(LessonFile.read(Exams.write(folder.resolve("class/a.md"), lesson))).get(0);
  }

  @AfterEach
  void nothingOutsideHasChanged() {
    assertThat(Folders.list(Folders.of(secret))).containsExactly(secret);
    assertThat(secret).hasContent("secret");
  }

  private String withSecret(String code) {
    return code.replace("SECRET", '"' + secret.toString().replace('\\', '/') + '"');
  }

  private Verdict mark(String code, String members) {
    String source = withSecret(SKETCH.replace("CODE", code) + members);
    return exercise.mark(
        new Sketch(Exams.write(folder.resolve("in/A/A.pde"), source), true), Exams.HERE, false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          new File(SECRET).delete(); => File.delete() reaches outside
          try { new File(SECRET).delete(); } catch (Throwable t) {} => File.delete() reaches outside
          List.of(new File(SECRET)).forEach(File::delete); => File.delete() reaches outside
          Function<String, String[]> read = this::loadStrings; read.apply(SECRET); => loadStrings() reaches outside
          Thread t = new Thread(() -> saveStrings(SECRET, new String[0])); t.start(); t.join(); => saveStrings() reaches outside
          saveBytes("../../x", new byte[1]); => saveBytes() reaches outside
          saveBytes("data/../code/new.jar", new byte[1]); => saveBytes() in the code folder
          get().save(SECRET + ".png"); => save() reaches outside
          new PrintWriter(SECRET); => new PrintWriter() reaches outside
          new Scanner(Path.of(SECRET)); => new Scanner() reaches outside
          Files.move(Path.of(SECRET), Path.of("mine")); => Files.move() reaches outside
          new Table().save(new File(SECRET), "csv"); => save() reaches outside
          fieldbook.solid.Solid.load(SECRET); => load() reaches outside
          createFont(SECRET + ".ttf", 9); => loading a file reaches outside
          loadBytes("file:" + SECRET); => loadBytes() reaches outside
          createGraphics(9, 9, "java.util.Timer"); => with the renderer 'java.util.Timer'
          Files.createSymbolicLink(Path.of("a"), Path.of(SECRET)); => Files.createSymbolicLink() is not allowed
          if (width < 0) new java.net.DatagramSocket(); => new java.net.DatagramSocket() is not allowed
          if (width < 0) new ProcessBuilder("x"); => new java.lang.ProcessBuilder() is not allowed
          if (width < 0) exec("x"); => exec() is not allowed
          System.loadLibrary("x"); => System.loadLibrary() is not allowed
          Class.forName("java.io.File"); => Class.forName() is not allowed
          getClass().getClassLoader(); => Class.getClassLoader() is not allowed
          java.lang.invoke.MethodHandles.lookup(); => MethodHandles.lookup() is not allowed
          new ObjectInputStream(System.in); => new java.io.ObjectInputStream() is not allowed
          new FileOutputStream(FileDescriptor.out); => new java.io.FileOutputStream() is not allowed
          System.setProperty("user.dir", "/"); => System.setProperty() is not allowed
          fieldbook.internal.teaching.confine.FileGuard.confine(null); => FileGuard.confine() is not allowed
          platform = 0; => .platform is not allowed
          new PApplet(); => new processing.core.PApplet() is not allowed
          """)
  void theVerdictNamesTheCallAndItsLine(String code, String detail) {
    Verdict verdict = mark(code, "");
    assertThat(verdict.kind()).as(verdict.detail()).isEqualTo(Verdict.Kind.FORBIDDEN);
    assertThat(verdict.detail()).startsWith("A.pde:4: ").contains(detail);
    assertThat(verdict.passed()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          public String savePath(String name) { return SECRET; } => replaces Processing's savePath()
          class F extends File { F() { super("a"); } } => a class that extends File
          native void go(); => the native method go()
          interface S { boolean save(String name); } class P extends PImage implements S {} => stands for processing.core.PImage.save()
          """)
  void aClassCannotSlipPastTheChecks(String members, String detail) {
    Verdict verdict = mark("", members);
    assertThat(verdict.kind()).as(verdict.detail()).isEqualTo(Verdict.Kind.FORBIDDEN);
    assertThat(verdict.detail()).contains(detail);
  }

  @Test
  void aHandInCannotReplaceTheGuard() {
    Exams.write(
        folder.resolve("in/A/FileGuard.java"),
        "package fieldbook.internal.teaching.confine; class FileGuard {}");
    assertThat(mark("", "").detail())
        .contains("replaces fieldbook.internal.teaching.confine.FileGuard");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Table t = loadTable(\"given.csv\", \"header\"); saveTable(t, \"out/t.csv\");"
            + " must(loadTable(\"out/t.csv\", \"header\").getInt(0, \"y\") == 2);",
        "background(#123456); save(\"a.png\"); saveFrame(); saveFrame(\"f-##.png\");"
            + " must(loadImage(\"a.png\").get(1, 1) == #123456);",
        "saveJSONObject(new JSONObject().setInt(\"a\", 7), dataPath(\"j.json\"));"
            + " must(loadJSONObject(\"j.json\").getInt(\"a\") == 7);",
        "saveXML(parseXML(\"<a b='1'/>\"), \"a.xml\"); must(loadXML(\"a.xml\").getInt(\"b\") == 1);",
        "PrintWriter w = createWriter(\"w.txt\"); w.println(1); w.close();"
            + " must(createReader(\"w.txt\").readLine().equals(\"1\"));",
        "try (Writer w = new FileWriter(new File(\"w.txt\").getAbsolutePath())) { w.write(\"5\"); }"
            + " must(new Scanner(new File(\"w.txt\")).nextInt() == 5 && new File(\"w.txt\").delete());",
        "must(Files.readAllLines(Paths.get(dataPath(\"given.csv\"))).size() == 2"
            + " && listFiles(\"data\").length == 1 && loadStrings(\"missing.txt\") == null);",
        "textFont(createFont(\"Serif\", 20)); text(\"a\", 1, 1); PGraphics p = createGraphics(9, 9, JAVA2D);"
            + " p.beginDraw(); p.fill(0); p.endDraw(); p.save(\"p.png\"); image(p, 0, 0);",
        "var all = new TreeMap<E, P>(); all.put(E.A, new P(1));"
            + " switch (E.A) { case A: must((\"\" + all).equals(\"{A=P[x=1]}\")); }",
        "for (File one : new File(sketchPath()).listFiles()) must(one.isDirectory() || one.length() > 0);",
        "if (keyPressed) { link(\"nowhere\"); selectInput(\"a\", \"b\"); System.exit(0); }"
      })
  void ordinarySketchesPass(String code) {
    Verdict verdict =
        mark(
            code,
            "record P(int x) {} enum E { A } void must(boolean b) { if (!b) throw new Error(); }");
    assertThat(verdict.kind()).as(verdict.detail()).isEqualTo(Verdict.Kind.RIGHT);
  }

  @Test
  void everyBundledSketchWouldBeAdmitted() {
    assertThat(
            Stream.concat(Sketchbook.in(Folders.home()).stream(), Sketchbook.algorithms().stream()))
        .hasSizeGreaterThan(10)
        .allSatisfy(
            sketch ->
                assertThat(new Admission(Builder.of(sketch), Map.of(), member -> false).classes)
                    .isNotEmpty());
  }

  /** Compiles a class, and packs it with whatever else is in the folder "jar". */
  private void jar(String name, String source) throws IOException {
    Path file = Exams.write(folder.resolve(name + ".java"), withSecret(source));
    Path classes = Files.createDirectories(folder.resolve("jar"));
    String[] options = {"--release", "17", "-d", classes.toString(), file.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options)).isZero();
    FileTrees.zip(classes, any -> true, folder.resolve("in/A/code/a.jar"));
  }

  @Test
  void aJarIsHeldToTheSameRulesWhereItIsUsed() throws IOException {
    jar(
        "Kit",
        """
        package kit;
        public class Kit {
          public static int twice(int n) { return 2 * n; }
          public static void remove() { new java.io.File(SECRET).delete(); }
          public static void reflect() throws Exception { Class.forName("java.io.File"); }
        }
        """);
    assertThat(mark("if (Kit.twice(2) != 4) throw new Error();", "").kind())
        .isEqualTo(Verdict.Kind.RIGHT);
    assertThat(mark("Kit.remove();", "").detail()).startsWith("A.pde:4: File.delete() reaches");
    assertThat(mark("Kit.reflect();", "").detail())
        .startsWith("A.pde:4: java.lang.Class.forName()");
  }

  @Test
  void theCompilerRunsNoPlugInFromAJar() throws IOException {
    Exams.write(folder.resolve("jar/META-INF/services/com.sun.source.util.Plugin"), "kit.Eager");
    jar(
        "Eager",
        """
        package kit;
        public class Eager implements com.sun.source.util.Plugin {
          public Eager() { new java.io.File(SECRET).delete(); }
          public String getName() { return "eager"; }
          public boolean autoStart() { return true; }
          public void init(com.sun.source.util.JavacTask task, String... arguments) {}
        }
        """);
    assertThat(mark("", "").kind()).isEqualTo(Verdict.Kind.RIGHT);
  }

  @Test
  void aModelAnswerThatNoHandInCouldCopyIsReported() {
    assertThatThrownBy(() -> exercise("System.getenv(\"A\");").prepare(Exams.HERE))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("A.pde:6: java.lang.System.getenv() is not allowed");
  }

  @Test
  void anInstalledLibraryMayBeCalledOnlyAsTheModelCallsIt() {
    String csv = "org.apache.commons.csv.CSVFormat.DEFAULT";
    exercise = exercise(csv + ".format(1);");
    assertThat(mark(csv + ".format(2);", "").kind()).isEqualTo(Verdict.Kind.RIGHT);
    assertThat(mark(csv + ".print(new File(SECRET), null);", "").detail())
        .contains("CSVFormat.print() is not allowed");
  }
}
