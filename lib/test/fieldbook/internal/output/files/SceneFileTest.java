package fieldbook.internal.output.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import fieldbook.base.Picture;
import fieldbook.effect.SceneData;
import fieldbook.field.Ball;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.StoredSceneData;
import fieldbook.param.View;
import fieldbook.support.Scenes;
import fieldbook.wave.Stone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PVector;

class SceneFileTest {
  private static final Path FROZEN = Path.of("lib/test/resources/format-1.json");
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Scene read(String text) throws IOException {
    return SceneFile.read(Files.writeString(folder.resolve("scene.json"), text), warnings::add);
  }

  private String text(Scene scene) {
    return SceneWriter.text(scene, folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1.json", "format-1.png"})
  void theFrozenSamplesOpenWhole(String name) {
    Scene scene = SceneFile.read(FROZEN.resolveSibling(name), Assertions::fail);
    assertThat(
            List.of(
                scene.sketch,
                scene.seed,
                scene.time,
                scene.size,
                scene.camera,
                scene.pointer,
                scene.stones))
        .isEqualTo(
            List.of(
                "Blobs3D",
                7L,
                1.5,
                new Scene.Size(640, 360),
                new View(1, 2, 3, 0.1f, 0.2f, 0.3f, 500),
                new Scene.Spot(100, 200),
                List.of(new Stone(0.5f, -0.5f, 1))));
    assertThat(scene.params)
        .isEqualTo(
            Map.of(
                "threshold", 1.25, "samples", 32.0, "falloff", "compact", "backdrop", "#102030"));
    assertThat(scene.image).isEqualTo(FROZEN.toAbsolutePath().resolveSibling("photos/pond.jpg"));
    assertThat(scene.balls)
        .extracting("x", "y", "z", "r", "vx", "vy", "vz", "shape", "size", "negative", "color")
        .containsExactly(
            tuple(0.2, 0.0, -0.1, 0.15f, 0.5, -0.25, 0.125, Shape.BALL, 0f, false, 0),
            tuple(-0.3, 0.1, 0.0, 0.1f, 0.0, 0.0, 0.0, Shape.TORUS, 0.3f, true, 0xffff8800));
    assertThat(scene.balls.get(1).axis()).containsExactly(0, 0, 1);
  }

  @Test
  void handEditedFormsReadAsTheCleanFile() throws IOException {
    String clean = Files.readString(FROZEN);
    String wanted = text(read(clean));
    for (String edited :
        List.of(
            clean.replace("\n", "\r\n"),
            "\uFEFF" + clean,
            clean.replace("\"format\": 1,", "").replace("[100, 200]", "[100, 200], \"format\": 1"),
            clean
                .replace("\"seed\"", "\"Seed\"")
                .replace("lookAt", "LOOKAT")
                .replace("torus", "Torus")
                .replace("\"r\"", "\"R\""),
            clean
                .replace("\"seed\": 7", "\"seed\": \"7\"")
                .replace("0.15", "\" 0.15\"")
                .replace("640", "\"640\""),
            clean.replace("photos/", "photos\\\\"))) {
      assertThat(text(read(edited))).isEqualTo(wanted);
    }
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "seed": 7,    | "seed": 7           | line 5, column 3
      "time": 1.5   | "time": 1,5         | decimal comma
      "time": 1.5   | "time": "1,5"       | decimal comma
      0.1, 0.2, 0.3 | 0,1, 0,2, 0,3       | decimal comma
      "time": 1.5   | "time": true        | time has the wrong type
      "time": 1.5   | "time": "NaN"       | finite number
      "time": 1.5   | "time": 3601        | limit of 3600
      "format": 1   | "format": 4         | format 4, newer
      "Blobs3D"     | “Blobs3D”           | straight quotes
      [640, 360]    | [8193, 360]         | limit of 8192
      [640, 360]    | [4294967936, 360]   | size
      "r": 0.15     | "r": -1             | balls[0].r
      "r": 0.15,    | ``                  | has no "r"
      "torus"       | "tours"             | did you mean 'torus'
      "seed": 7     | "seed": 7, "Seed":8 | given twice
      """)
  void aMistakeIsNamed(String clean, String wrong, String cause) {
    assertThatThrownBy(() -> read(Files.readString(FROZEN).replace(clean, wrong)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void anUnknownKeyWarnsWithTheNearest() throws IOException {
    read("{\"sketch\": \"A\", \"camrea\": {}}");
    assertThat(warnings).singleElement().asString().contains("'camrea'", "did you mean 'camera'");
  }

  @Test
  void scenesPastTheLimitsAreRefused() {
    String ball = "{\"x\":0,\"y\":0,\"r\":1}";
    Map.of(
            "[".repeat(33) + "]".repeat(33),
            "limit of 32",
            " ".repeat(Limits.SCENE_BYTES + 1),
            "32 MB",
            "{\"sketch\":\"A\",\"balls\":[" + (ball + ",").repeat(Limits.BALLS) + ball + "]}",
            "limit of 100000")
        .forEach(
            (text, cause) ->
                assertThatThrownBy(() -> read(text))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining(cause));
  }

  @Test
  void anySceneSurvivesJsonAndPng() {
    for (int seed = 0; seed < 100; seed++) {
      Scene scene = random(seed);
      SceneFile.write(scene, folder.resolve("a.json"));
      Png.write(new Picture(3, 2), scene, folder.resolve("a.png"));
      for (String name : List.of("a.json", "a.png")) {
        assertThat(SceneFile.read(folder.resolve(name), Assertions::fail))
            .usingRecursiveComparison()
            .isEqualTo(scene);
      }
    }
  }

  private Scene random(long seed) {
    Random random = new Random(seed);
    Scene scene = new Scene("Skizze-é\"\\" + seed);
    scene.seed = random.nextLong();
    scene.time = random.nextDouble(3600);
    scene.filmStart = scene.time;
    scene.size = new Scene.Size(random.nextInt(1, 8193), random.nextInt(1, 8193));
    scene.params.putAll(
        Map.of(
            "n",
            random.nextGaussian() * Math.pow(10, random.nextInt(-12, 20)),
            "on",
            random.nextBoolean(),
            "wörd\n\0",
            "\"}\u2028"));
    scene.balls = new ArrayList<>();
    for (Ball ball : Scenes.random(seed, 6, seed % 2 == 0)) {
      ball.vx = random.nextGaussian();
      ball.color = random.nextBoolean() ? 0 : random.nextInt() | 0xff000000;
      scene.balls.add(ball.shape == Shape.BALL ? ball.axis(0, 1, 0) : ball);
    }
    scene.camera =
        new View(random.nextFloat(), 0, -1, random.nextFloat(), 2, 3, random.nextFloat(1, 9000));
    scene.image = folder.resolveSibling("a 'pond' " + seed + ".jpg");
    scene.stones.add(new Stone(random.nextFloat(), random.nextFloat(), random.nextDouble()));
    scene.pointer = new Scene.Spot(random.nextFloat(900), random.nextFloat(900));
    return scene;
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1.json", "format-1.png"})
  void aMangledFileIsReadOrRefusedInOneLine(String name) throws IOException {
    byte[] clean = Files.readAllBytes(FROZEN.resolveSibling(name));
    int refused = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      byte[] bytes =
          Arrays.copyOf(clean, seed % 5 == 0 ? random.nextInt(1, clean.length) : clean.length);
      for (int flips = random.nextInt(3); flips >= 0; flips--) {
        bytes[random.nextInt(bytes.length)] =
            (byte) (seed % 2 == 0 ? random.nextInt() : "{}[],:\"e-9.\0".charAt(random.nextInt(12)));
      }
      Path file = Files.write(folder.resolve(name), bytes);
      Throwable thrown = catchThrowable(() -> SceneFile.read(file, warnings::add));
      if (thrown != null) {
        assertThat(thrown).isInstanceOf(BadInput.class);
        assertThat(thrown.getMessage()).contains(name).doesNotContain("\n", "Exception", "jackson");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(1000);
  }

  @Test
  void aPngWithNoSceneSaysSo() throws IOException {
    Path file = Files.write(folder.resolve("plain.png"), Png.encode(new Picture(2, 2)));
    assertThatThrownBy(() -> SceneFile.read(file, warnings::add))
        .hasMessageContaining("no scene in it");
  }

  @Test
  void imageIoFindsTheSceneChunk() throws IOException {
    Png.write(new Picture(2, 2), new Scene("Größe"), folder.resolve("a.png"));
    try (ImageInputStream in = ImageIO.createImageInputStream(folder.resolve("a.png").toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      org.w3c.dom.Element tree =
          (org.w3c.dom.Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
      org.w3c.dom.Element entry =
          (org.w3c.dom.Element) tree.getElementsByTagName("iTXtEntry").item(0);
      assertThat(entry.getAttribute("keyword")).isEqualTo("fieldbook");
      assertThat(entry.getAttribute("text")).contains("\"sketch\": \"Größe\"");
    }
  }

  @Test
  void nullsCommentsAndTrailingCommasReadAsTheCleanFile(@TempDir Path here) throws IOException {
    String typed =
        """
        // Mine.
        {"sketch": "A", /* wide */ "size": [30, 20,], # and low
         "params": {"a": null, "b": "http://c", },
        } // The end.
        """;
    Scene scene =
        SceneFile.read(Files.writeString(here.resolve("a.json"), typed), Assertions::fail);
    assertThat(scene.params).isEqualTo(Map.of("b", "http://c"));
    assertThat(scene.size).isEqualTo(new Scene.Size(30, 20));
  }

  @Test
  void aPhotoWithABackslashInItsNameOpensAgain(@TempDir Path here) throws IOException {
    Scene scene = new Scene("Ripple");
    scene.image = Files.createFile(here.resolve("a\\b.png"));
    SceneFile.write(scene, here.resolve("s.json"));
    assertThat(SceneFile.read(here.resolve("s.json"), Assertions::fail).image)
        .isEqualTo(scene.image);
  }

  /** The file is frozen. */
  @Test
  void theFirstFormOfEffectsDataOpens() {
    Scene scene =
        SceneFile.read(Path.of("lib/test/resources/format-1-effects.json"), Assertions::fail);
    SceneData data = new StoredSceneData("cup", scene.effects.get("cup"));
    assertThat(
            List.<Object>of(
                data.getFloat("heat", 0), data.getString("drink", ""), data.getPoints("ice")))
        .containsExactly(0.25f, "tea", List.of(new PVector(1, 2, 3)));
    assertThat(data.getFloats("sips")).containsExactly(1, Float.POSITIVE_INFINITY);
  }

  @Test
  void theFrozenSampleOfFormatTwoOpensWholeAndIsWrittenBackWhole() throws IOException {
    Scene frozen = SceneFile.read(FROZEN.resolveSibling("format-2.json"), Assertions::fail);
    for (Scene scene : List.of(frozen, read(text(frozen)))) {
      assertThat(List.of(scene.time, scene.loop, scene.filmStart, scene.filmSeconds))
          .containsExactly(1.5, 6.0, 1.0, 3.0);
      assertThat(scene.audio.toAbsolutePath().normalize())
          .isEqualTo(FROZEN.resolveSibling("song.wav").toAbsolutePath());
      assertThat(scene.drives).isEqualTo(Map.of("threshold", "1 + bass", "yaw", "TAU * phase"));
      assertThat(scene.params)
          .isEqualTo(
              Map.of(
                  "threshold",
                  1.25,
                  "palette",
                  "#00c000,#10a010",
                  "finish",
                  "full",
                  "floor",
                  true));
    }
  }
}
