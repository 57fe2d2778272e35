package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.field.Field;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.lift.Glsl;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.particles.Form;
import fieldbook.solid.Solid;
import fieldbook.stage.Material;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import processing.core.PApplet;

/** Khronos's reference compiler is stricter than Mesa, and as strict as a Mac. */
@Tag("process")
class ShadersTest {
  @TempDir Path folder;

  static Stream<Arguments> programs() {
    Stream<Arguments> meshes =
        Stream.concat(Arrays.stream(Material.values()).map(Material::name), Stream.of("SLICE"))
            .map(
                name ->
                    Arguments.of(
                        name.equals("WIREFRAME")
                            ? "mesh.vert wire.geom mesh.frag"
                            : "mesh.vert mesh.frag",
                        name));
    String linked = "mesh.vert studio-light.frag ";
    Stream<Arguments> studio =
        Stream.concat(
            Stream.of("JELLY", "CLAY", "CHROME", "TOON", "WATER", "WATER SHEET", "GLASS")
                .map(name -> Arguments.of(linked + "mesh.frag", name + " STUDIO")),
            Stream.of(
                Arguments.of(linked + "stripes.frag", "QUICK"),
                Arguments.of(linked + "mesh.frag", "CLAY STUDIO TEXTURED OWN_LIGHTS"),
                Arguments.of("screen.vert raymarch.frag", "COUNT=8"),
                Arguments.of(linked + "studio-catch.frag", "FLOOR"),
                Arguments.of(linked + "studio-catch.frag", "NONE"),
                Arguments.of("mesh.vert studio-shadow.frag", "NONE"),
                Arguments.of("studio-caustics.vert studio-caustics.frag", "NONE"),
                Arguments.of("screen.vert studio-blur.frag", "NONE"),
                Arguments.of("screen.vert studio-blur.frag", "SHOWN")));
    Stream<Arguments> sprites =
        Arrays.stream(Form.values())
            .flatMap(
                form ->
                    Stream.of(
                        Arguments.of("sprite.vert sprite.frag", form.name()),
                        Arguments.of("sprite.vert sprite.geom sprite.frag", form + " SQUARES")));
    Stream<Arguments> screens =
        Folders.list(Path.of("data/shaders")).stream()
            .map(file -> file.getFileName().toString())
            .filter(name -> name.matches("(?!mesh|sprite|formula|studio|stripes).*\\.frag"))
            .map(name -> Arguments.of("screen.vert " + name, "NONE"));
    return Stream.of(meshes, studio, sprites, screens).flatMap(some -> some);
  }

  @ParameterizedTest
  @MethodSource("programs")
  void glslangLinksIt(String files, String defines) throws Exception {
    Needs.programs("glslangValidator");
    List<String> command = new ArrayList<>(List.of("glslangValidator", "-l"));
    Arrays.stream(defines.split(" ", -1)).forEach(name -> command.add("-D" + name));
    Arrays.stream(files.split(" ", -1))
        .forEach(name -> command.add(Terminal.HOME.resolve("data/shaders/" + name).toString()));
    assertThat(new Terminal(folder).run(command).ok().out()).doesNotContain("WARNING");
  }

  @Test
  void everyOperationOfAFormulaIsValidGlsl() throws Exception {
    Needs.programs("glslangValidator");
    PApplet sketch = new PApplet();
    Solid word = Solid.text("a").bend(1).ring(3);
    Field all =
        (x, y, z) -> {
          int n = Math.round(x) * (int) y;
          double whole =
              (n / 2
                  + n % 3
                  + Math.floorDiv(n, 2)
                  + Math.floorMod(n, 2)
                  + (n & 1 | n ^ 2)
                  + (n << 1)
                  + (n >> 1)
                  + (n >>> 1));
          double waves =
              Math.tan(x)
                  + Math.asin(x)
                  + Math.acos(x)
                  + Math.atan(x)
                  + Math.sinh(x)
                  + Math.cosh(x)
                  + Math.tanh(x);
          double powers =
              Math.exp(x)
                  + Math.expm1(x)
                  + Math.log(x)
                  + Math.log10(x)
                  + Math.log1p(x)
                  + Math.pow(x, y)
                  + Math.cbrt(x)
                  + Math.hypot(x, y);
          double steps =
              Math.copySign(x, y)
                  + Math.signum(x)
                  + Math.floor(x)
                  + Math.ceil(x)
                  + Math.abs(-x % y)
                  + Math.max(x, Math.min(y, z));
          return x <= y || x == z
              ? word.at(x, y, z)
              : sketch.noise(x, y, z) + (float) (whole + waves + powers + steps);
        };
    Terminal terminal = new Terminal(folder);
    terminal.write(
        "a.frag",
        Assets.text("shaders/formula.frag")
            .replace("// VARIANT", new Glsl(Lifter.lift(all, 3)).text));
    assertThat(
            terminal
                .run(
                    "glslangValidator",
                    "-l",
                    Terminal.HOME.resolve("data/shaders/screen.vert").toString(),
                    "a.frag")
                .ok()
                .out())
        .doesNotContain("WARNING");
  }

  /** Shaders that are linked share their global names. Mesa and glslang let a clash pass. */
  @Test
  void noFunctionHasTheNameOfOneOfTheStudiosUniforms() throws IOException {
    List<String> uniforms =
        Pattern.compile("(?m)^uniform \\w+ ([^;]+);")
            .matcher(Assets.text("shaders/studio-light.frag"))
            .results()
            .flatMap(found -> Arrays.stream(found.group(1).split(", ", -1)))
            .toList();
    assertThat(uniforms).contains("studio");
    for (Path file : Folders.list(Path.of("data/shaders"))) {
      assertThat(Files.readString(file))
          .as(file.toString())
          .doesNotContainPattern("\\b(" + String.join("|", uniforms) + ")\\(");
    }
  }

  /** No compiler checks this, and the result is undefined. */
  @Test
  void noSmoothstepHasItsEdgesReversed() throws IOException {
    List<MatchResult> calls = new ArrayList<>();
    for (Path file : Folders.list(Path.of("data/shaders"))) {
      Pattern.compile("smoothstep\\((-?[\\d.]+), (-?[\\d.]+),")
          .matcher(Files.readString(file))
          .results()
          .forEach(calls::add);
    }
    assertThat(calls)
        .isNotEmpty()
        .allMatch(call -> Double.parseDouble(call.group(1)) < Double.parseDouble(call.group(2)));
  }
}
