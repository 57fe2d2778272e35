package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What the manual shows keeps working. Its fragments are run here, each inside a small sketch, and
 * its whole programs are run from the release zip by ReleaseIT.
 */
class ManualSamplesTest {
  private static final String SKETCH =
      """
      Stage stage = new Stage(this); MarchingCubes cubes = stage.cubes(); Balls balls = stage.balls(3);
      Solid ball = Solid.sphere(0.7f), cube = Solid.box(1.1f, 1.1f, 1.1f), bar = Solid.box(0.5f, 1.6f, 0.5f);
      void setup() { size(200, 200, P3D); }
      """;

  private static List<String> find(String pattern) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      for (Path page : docs.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        Pattern.compile(pattern)
            .matcher(Files.readString(page))
            .results()
            .forEach(match -> found.add(match.group(1)));
      }
    }
    return found;
  }

  private static long triangles(Offscreen host) {
    return ((Number) host.figures().get("triangles")).longValue();
  }

  /** Those that need PeasyCam, write a file or are a whole sketch have tests of their own. */
  @Test
  void eachFragmentCompilesAndRuns() throws IOException {
    List<String> fragments =
        find("(?s)```java\n((?!import ).*?)```").stream()
            .filter(code -> !code.contains("PeasyCam") && !code.contains("beginRecord"))
            .filter(code -> !code.startsWith("void setup()"))
            .toList();
    assertThat(fragments).hasSizeGreaterThanOrEqualTo(3);
    for (String code : fragments) {
      boolean isMethod = code.matches("(?s)\\w+ \\w+\\(.*");
      String members = isMethod ? code + "void draw() {}" : "void draw() {\n" + code + "}";
      try (Offscreen host = Scenes.own(SKETCH + members, RunOptions.Mode.BLIND)) {
        host.drawAt(0);
        boolean makesAMesh = code.contains("cubes.extract") || code.contains(".mesh(");
        assertThat(triangles(host) > 0).as(code).isEqualTo(makesAMesh);
      }
    }
  }

  @Test
  void eachSolidInTheTablesHasASurface() throws IOException {
    List<String> solids =
        find("solids/\\d+\\.jpg\\) \\| `([^`]+)`").stream()
            .filter(code -> !code.contains("load("))
            .toList();
    assertThat(solids).hasSizeGreaterThanOrEqualTo(30);
    String draw =
        "void draw() { Solid[] all = {%s}; stage.show(all[round(stage.time())].mesh(0.05), Material.CLAY); }";
    try (Offscreen host =
        Scenes.own(SKETCH + draw.formatted(String.join(",\n", solids)), RunOptions.Mode.BLIND)) {
      for (int n = 0; n < solids.size(); n++) {
        host.drawAt(n);
        assertThat(triangles(host)).as(solids.get(n)).isPositive();
      }
    }
  }
}
