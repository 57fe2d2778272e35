package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other programs read the meshes that we write. */
@Tag("process")
class MeshCommandTest {
  /** A large ball toward +x +y, and a small one toward +z: no mirror maps this onto itself. */
  private static final String LOPSIDED =
      """
      {"sketch": "Blobs3D", "params": {"falloff": "compact", "samples": 64},
       "balls": [{"x": 0.5, "y": 0.3, "z": 0, "r": 0.3}, {"x": -0.2, "y": -0.1, "z": 0.7, "r": 0.1}]}""";

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private static double figure(String report, String before) {
    Matcher found = Pattern.compile(before + "\\s*[:=]?\\s*(-?[\\d.]+)").matcher(report);
    assertThat(found.find()).as("%s in %s", before, report).isTrue();
    return Double.parseDouble(found.group(1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Blobs3D",
        "Blobs3D --preset lattice",
        "Blobs3D --preset shapes",
        "Blobs3D --set threshold=0.2",
        "Trails --preset classic",
        "Fountain"
      })
  void admeshFindsNothingToRepair(String scene) throws Exception {
    Needs.programs("admesh");
    JsonNode stats = terminal.fieldbook("mesh " + scene + " --scale 80 --stats -o a.stl").json();
    String report = terminal.run("admesh", "a.stl").ok().out();
    for (String repair :
        List.of(
            "Total disconnected facets",
            "Degenerate facets",
            "Edges fixed",
            "Facets removed",
            "Facets added",
            "Facets reversed",
            "Backwards edges",
            "Normals fixed")) {
      assertThat(figure(report, repair)).as(repair).isZero();
    }
    assertThat(figure(report, "Volume"))
        .isCloseTo(stats.path("volume").asDouble(), withinPercentage(0.5));
    assertThat(figure(report, "Number of facets")).isEqualTo(stats.path("triangles").asInt());
    assertThat(
            Stream.of("X", "Y", "Z")
                .mapToDouble(axis -> figure(report, "Max " + axis) - figure(report, "Min " + axis))
                .max()
                .orElseThrow())
        .isCloseTo(80, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"obj", "ply", "glb", "stl"})
  void assimpSeesItNeitherMirroredNorInsideOut(String format) throws Exception {
    Needs.programs("assimp", "admesh");
    terminal.write("s.json", LOPSIDED);
    JsonNode stats = terminal.fieldbook("mesh s.json --stats -o a." + format).json();
    terminal.run("assimp", "export", "a." + format, "b.stl", "-fstlb").ok();
    String report = terminal.run("admesh", "b.stl").ok().out();
    assertThat(figure(report, "Number of facets")).isEqualTo(stats.path("triangles").asInt());
    assertThat(figure(report, "Facets reversed")).isZero();
    Map.of("Max X", 0.8, "Min X", -0.3, "Max Y", 0.6, "Min Y", -0.2, "Max Z", 0.8, "Min Z", -0.3)
        .forEach(
            (side, place) ->
                assertThat(figure(report, side)).as(side).isCloseTo(place, within(0.01)));
    assertThat(figure(report, "Volume"))
        .isCloseTo(4 * Math.PI / 3 * (0.027 + 0.001), withinPercentage(2));
  }

  @ParameterizedTest
  @CsvSource({
    "a.obj, a.texture.png",
    "'-my \"é\" #1.obj', .texture.png",
    "a.glb, Textures (embed.):  1"
  })
  void rippleBringsItsTexture(String name, String texture) throws Exception {
    Needs.programs("assimp");
    terminal.fieldbook("mesh Ripple --set quality=0 -o", name).ok();
    String report = terminal.run("assimp", "info", "./" + name).ok().out();
    assertThat(report).contains(texture);
    assertThat(figure(report, "Faces")).isEqualTo(2 * 20 * 20);
  }

  @Test
  void plyHasTheBallsColours() throws Exception {
    Needs.programs("assimp");
    terminal.write(
        "s.json",
        "{\"sketch\":\"Blobs3D\",\"balls\":[{\"x\":0,\"y\":0,\"r\":0.3,\"color\":\"#ff8000\"}]}");
    terminal.fieldbook("mesh s.json -o a.ply").ok();
    terminal.run("assimp", "export", "a.ply", "b.ply", "-fply").ok();
    assertThat(Files.readString(folder.resolve("b.ply"))).contains(" 255 128 0 ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mesh RIPPLE --set QUALITY=0 -o a.obj",
        "mesh Blobs3D --set FALLOFF=INVERSE --set SAMPLES=24 --scale 1.5 -o a.STL",
        "mesh Blobs3D --set samples=24 -o a.ply",
        "mesh Blobs3D --set samples=24 -o a.glb",
        "render LIGHTBLOBS --size 64x48 --time 1.5 -o a.png",
        "render Metaballs --size 64x48 --duration 0.1 -o a.GIF"
      })
  void exportsAreTheSameInEveryLocale(String line) throws Exception {
    List<byte[]> results = new ArrayList<>();
    for (String language : List.of("en", "de", "tr")) {
      (language.equals("en") ? terminal : new Terminal(folder).speaking(language))
          .fieldbook(line)
          .ok();
      results.add(Files.readAllBytes(folder.resolve(line.substring(line.lastIndexOf(' ') + 1))));
    }
    assertThat(results).allSatisfy(bytes -> assertThat(bytes).isEqualTo(results.get(0)));
  }
}
