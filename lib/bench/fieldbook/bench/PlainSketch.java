package fieldbook.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** The plainest sketch, compiled beforehand and run by Processing alone. Nothing can beat it. */
final class PlainSketch {
  /** Its second frame begins once its first is on the screen. */
  private static final String SOURCE =
      """
      public class Plain extends processing.core.PApplet {
        public void settings() { size(1280, 720, Boolean.getBoolean("deep") ? P3D : JAVA2D); }
        public void draw() {
          if (frameCount == 2) System.out.println("running");
          background(frameCount % 256);
          if (Boolean.getBoolean("circle")) circle(640, 360, 200);
        }
        public static void main(String[] args) { main(Plain.class); }
      }
      """;

  private final String jars;

  PlainSketch(BenchScreen screen) throws IOException {
    jars =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> jar.matches(".*/(core|jogl|gluegen)-[^/]*"))
            .collect(Collectors.joining(File.pathSeparator));
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-cp", jars, screen.write("Plain.java", SOURCE).toString());
  }

  List<String> command(boolean inP3d, boolean withCircle) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Ddeep=" + inP3d,
        "-Dcircle=" + withCircle,
        "-cp",
        "." + File.pathSeparator + jars,
        "Plain");
  }
}
