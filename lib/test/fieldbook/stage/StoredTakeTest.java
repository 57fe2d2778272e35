package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The frozen sample of format 3 replays to values that can be worked out on paper. */
class StoredTakeTest {
  private static final Path FROZEN = Path.of("lib/test/resources/format-3.json");
  private static final Build SKETCH =
      Scenes.compile(
          """
          Stage stage = new Stage(this); Param rate = stage.param("rate", 0); Balls balls = stage.balls(7);
          double sum;
          void setup() {
            size(200, 100);
            stage.every(1 / 120.0, () -> sum += rate.get() / 120.0);
            stage.measure("sum", () -> sum).measure("x", () -> balls.get(0).x).measure("count", () -> balls.size());
          }
          void draw() { background(0); }
          """);

  @TempDir Path folder;

  private static Offscreen open(Path file, double time) {
    Scene top = new Scene("Mine");
    top.time = time;
    return Scenes.open(
        SKETCH, top.over(SceneFile.read(file, Assertions::fail)), RunOptions.Mode.BLIND);
  }

  /** Its checkpoint is from other code, as any is after an update, and so the take serves alone. */
  @ParameterizedTest
  @CsvSource({
    "0.5, 0.5, 15, 1",
    "1.5, 2, 25, 1",
    "2.75, 6, 155, 2",
    "3, 7, 160, 2",
    "4, 11, 180, 2"
  })
  void eachMomentIsAsItWasAndIsWrittenBackWhole(double time, double sum, double x, double count) {
    Offscreen host = open(FROZEN, time);
    host.drawAt(time);
    SceneFile.write(host.scene(), folder.resolve("again.json"));
    Offscreen again = open(folder.resolve("again.json"), time);
    again.drawAt(time + 1);
    again.drawAt(time); // A rewind.
    for (Offscreen run : new Offscreen[] {host, again}) {
      Map<String, Object> figures = run.figures();
      Map.of("sum", sum, "x", x, "count", count)
          .forEach(
              (name, wanted) ->
                  assertThat(((Number) figures.get(name)).doubleValue())
                      .as(name)
                      .isCloseTo(wanted, within(1e-5)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "time": 2.5,   | "time": 0.5,   | take[3] is earlier
          "time": 2.5,   | "time": 9,     | the take goes on after the scene's time
          "count": 2     | "count": 1     | a ball's number
          "step": 240    | "step": 999    | take[2].step
          eJxj           | e?xj           | the checkpoint is damaged
          """)
  void aDamagedTakeIsNamed(String from, String to, String message) throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.json"), Files.readString(FROZEN).replace(from, to));
    assertThatThrownBy(() -> SceneFile.read(file, Assertions::fail)).hasMessageContaining(message);
  }
}
