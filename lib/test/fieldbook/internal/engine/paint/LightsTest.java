package fieldbook.internal.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.effects.LightsEffect;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.paint.Ladder;
import fieldbook.paint.Ramp;
import fieldbook.support.Scenes;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LightsTest {
  @Test
  void classicIsTheTutorialsFormula() {
    LightsPainter lights =
        Scenes.effect(Scenes.at(0, "LightBlobs", "classic"), LightsEffect.class).lights;
    Picture picture = lights.picture();
    assertThat(List.of(picture.width(), picture.height())).containsExactly(288, 162);
    // (500, 300), (864, 270), (800, 240) and (400, 400), in computed pixels.
    int[][] places = {{150, 90}, {259, 81}, {240, 72}, {120, 120}};
    for (int at = 0; at < 288 * 162; at++) {
      double sum = 0;
      for (int[] place : places) {
        sum +=
            Math.floor(7200 / Math.hypot(at % 288 - place[0], Math.floorDiv(at, 288) - place[1]));
      }
      assertThat(picture.pixels()[at]).isEqualTo(Ramp.CLASSIC.color((int) Math.min(sum, 2000)));
    }
    assertThat(picture.get(120, 120)).as("a light's centre").isEqualTo(0xffffffff);
  }

  @Test
  void classicLightsMoveByTicks() {
    Offscreen host = Scenes.open("LightBlobs", "classic", RunOptions.Mode.BLIND, 1);
    host.session().sceneState().setPointer(new Scene.Spot(0, 0));
    host.drawAt(0.9);
    LightsPainter lights =
        Scenes.effect(host.loaded().context().orElseThrow(), LightsEffect.class).lights;
    assertThat(lights.column(0)).isEqualTo((int) (150 * Math.pow(0.9, 18)));
    assertThat(List.of(lights.column(1), lights.row(1))).containsExactly(144, 145);
    assertThat(lights.column(2))
        .isEqualTo((int) (0.3 * (600 + 200 * Math.cos(Math.toRadians(108)))));
  }

  @ParameterizedTest
  @CsvSource({
    "0, #0a141e",
    "100, #372328",
    "200, #643232",
    "600, #b4785a",
    "1100, #ffffff",
    "9999, #ffffff"
  })
  void classicPaletteHasItsStops(int energy, String color) {
    assertThat(ColorText.format(Ramp.CLASSIC.color(energy))).isEqualTo(color);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 7, 8, 9, 15, 40, 100})
  void everyRungGivesTheSamePixels(int count) {
    Random random = new Random(count);
    LightsPainter lights = new LightsPainter(new Workers(3)).size(131, 77);
    for (int i = 0; i < count; i++) {
      // Some are outside the window, and many share an x or a whole place.
      lights.add(random.nextInt(-2, 9) * 20, random.nextInt(-1, 5) * 20);
    }
    for (Ramp ramp : Ramp.values()) {
      int[] direct = lights.paint(3000.0 / (count + 1), 1, ramp, Ladder.DIRECT).pixels().clone();
      for (Ladder rung : Ladder.values()) {
        assertThat(lights.paint(3000.0 / (count + 1), 1, ramp, rung).pixels()).isEqualTo(direct);
      }
    }
  }

  @Test
  void aPrismWithVectorsGivesTheSameBits() {
    Random random = new Random(1);
    char[][] sums = new char[3][4096];
    for (char[] line : sums) {
      for (int x = 0; x < line.length; x++) {
        line[x] = (char) random.nextInt(1 << 1 + x % 16);
      }
    }
    int[] plain = new int[4100];
    int[] vectorised = new int[4100];
    TintMixer.mix(sums, 0, 4096, plain, 3);
    TintMixer.MIXER.vectorVersion().orElseThrow().mix(sums, 0, 4096, vectorised, 3);
    assertThat(vectorised).isEqualTo(plain);
  }
}
