package fieldbook.internal.teaching.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.teaching.confine.SystemSandbox;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check command itself, on files and a server that the test has made. */
@Tag("process")
class SafeMarkingTest {
  private static final String RIGHT = "return new PVector(v.x, v.y * -damping);";

  @TempDir Path folder;
  private Terminal terminal;

  private static String bounce(String body) {
    return """
        float damping = 0.5;

        PVector bounce(PVector v) {
          BODY
        }
        void setup() { size(100, 100); }
        void draw() {}
        """
        .replace("BODY", body);
  }

  @BeforeEach
  void writeTheLesson() throws IOException {
    terminal = new Terminal(folder);
    terminal.write(
        "model/Bounce/Bounce.pde",
        bounce("// answer\nreturn new PVector(v.x, -damping * v.y);\n// end"));
    lesson("bounce([-5..5, -5..5]) matches");
  }

  private void lesson(String check) throws IOException {
    terminal.write(
        "Bounce.md",
        "## Bounce\n<!--\nexercise: model/Bounce/Bounce.pde\ncheck: " + check + "\n-->");
  }

  private void handIn(String name, String body) throws IOException {
    terminal.write("in/" + name + "/Bounce/Bounce.pde", bounce(body));
  }

  private List<String> marks(String javaOptions) throws Exception {
    terminal.with("JAVA_OPTS", javaOptions);
    return terminal.fieldbook("check --lesson Bounce.md in").ok().out().lines().skip(1).toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aHandInThatLeavesItsFolderIsForbidden(boolean systemSandbox) throws Exception {
    Path canary = terminal.write("temporary/fieldbook-canary.txt", "alive");
    handIn("a", RIGHT);
    handIn("b", "v.y *= -damping; return v;");
    handIn(
        "c",
        "new java.io.File(System.getProperty(\"java.io.tmpdir\"), \"fieldbook-canary.txt\").delete();"
            + RIGHT);
    List<String> marks =
        marks(
            "-Djava.io.tmpdir="
                + canary.getParent()
                + " -D"
                + SystemSandbox.WANTED
                + "="
                + systemSandbox);
    assertThat(marks.get(0)).contains(",right,1,1");
    assertThat(marks.get(1)).contains(",wrong,0,1", "changes its argument");
    assertThat(marks.get(2)).contains(",forbidden,0,1", "Bounce.pde:4: File.delete()");
    try (var left = Files.list(canary.getParent())) {
      assertThat(left).containsExactly(canary);
    }
  }

  @Test
  void aFileCannotNameAnotherAndThreadsAreLimited() throws Exception {
    Path secret = terminal.write("secret.png", "password");
    try (ServerSocket server = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
      String address = "http://127.0.0.1:" + server.getLocalPort() + "/a.png";
      handIn(
          "a",
          "throw new Error(parseXML(\"<!DOCTYPE a [<!ENTITY e SYSTEM '"
              + secret.toUri()
              + "'>]><a>&e;</a>\").getContent());");
      handIn("b", "shape(loadShape(\"a.svg\"));" + RIGHT);
      terminal.write(
          "in/b/Bounce/data/a.svg",
          "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='9' height='9'>"
              + "<image width='9' height='9' xlink:href='"
              + secret.toUri()
              + "'/></svg>");
      handIn("c", "loadImage(\"" + address + "\");" + RIGHT);
      handIn(
          "d",
          "try { for (int i = 0; i < 600; i++) new java.util.Timer(); Thread.sleep(3000); } catch (Exception e) {}"
              + RIGHT);
      List<String> marks = marks("-D" + SystemSandbox.WANTED + "=false");
      assertThat(marks.get(0)).contains(",crashed,").doesNotContain("password");
      assertThat(marks.get(1)).contains(",forbidden,", "secret.png");
      assertThat(marks.get(2)).contains(",forbidden,", address);
      assertThat(marks.get(3)).contains(",forbidden,", "more than 500 threads");
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"P2D", "P3D"})
  void picturesAreDrawnWithOpenGl(String renderer) throws Exception {
    String sketch =
        """
        PShader tint;
        void setup() { size(60, 60, RENDERER); tint = loadShader("a.frag"); textFont(createFont("Serif", 20)); }
        void draw() {
          background(0); text("a", 5, 20); shader(tint);
          // answer
          rect(20, 20, 30, 30);
          // end
          resetShader();
        }
        """
            .replace("RENDERER", renderer);
    terminal.write("model/Bounce/Bounce.pde", sketch);
    terminal.write(
        "model/Bounce/data/a.frag", "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }");
    terminal.write("in/a_Bounce.pde", sketch.replace("rect(20, 20, 30, 30)", "square(20, 20, 30)"));
    terminal.write("in/b_Bounce.pde", sketch.replace("shader(tint);", ""));
    lesson("picture matches over 0.1 s");
    List<String> marks = marks("");
    assertThat(marks.get(0)).contains(",right,");
    assertThat(marks.get(1)).contains(",wrong,", "the picture differs");
  }
}
