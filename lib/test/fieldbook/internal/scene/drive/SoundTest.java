package fieldbook.internal.scene.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.scene.settings.Drive;
import fieldbook.support.Needs;
import fieldbook.support.SoftMixer;
import fieldbook.support.Terminal;
import fieldbook.support.Tones;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.sound.sampled.Clip;
import javax.sound.sampled.TargetDataLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundTest {
  @TempDir Path folder;

  @AfterEach
  void unplug() {
    SoftMixer.input = null;
    SoftMixer.CALLS.clear();
  }

  private static void assertBands(Sound sound) {
    for (int second = 0; second < 4; second++) {
      for (int reading = 0; reading < 4; reading++) {
        boolean loud = second < 3 && (reading == 0 || reading == second + 1);
        assertThat(sound.at(reading, second + 0.6))
            .as("%s in second %d", Drive.SOUND.get(reading), second)
            .isCloseTo(loud ? 1 : 0, within(0.1));
      }
    }
  }

  @Test
  void eachBandHearsItsOwnTone() throws IOException {
    SoundFile sound = new SoundFile(Tones.write(folder.resolve("a.wav"), Tones::bands, 4));
    assertBands(sound);
    assertThat(List.of(sound.seconds, sound.at(0, 100))).containsExactly(4.0, 0.0);
  }

  @Tag("process")
  @ParameterizedTest
  @ValueSource(strings = {"pcm_f32le b.wav", "pcm_f64le b.wav", "pcm_f32be b.caf"})
  void aToneThatPeaksAboveOneIsHeardAsAQuieterOneIs(String encoding) throws Exception {
    Needs.programs("ffmpeg");
    List<SoundFile> sounds = new ArrayList<>();
    for (String peak : List.of("0.9", "1.1")) {
      String tone = "aevalsrc=" + peak + "*sin(2*PI*60*t):d=1";
      new Terminal(folder)
          .run(("ffmpeg -y -f lavfi -i " + tone + " -c:a " + encoding).split(" "))
          .ok();
      sounds.add(new SoundFile(folder.resolve(encoding.replaceFirst(".* ", ""))));
    }
    for (int reading = 0; reading < 4; reading++) {
      assertThat(sounds.get(1).at(reading, 0.5))
          .isCloseTo(sounds.get(0).at(reading, 0.5), within(0.01))
          .isCloseTo(reading < 2 ? 1 : 0, within(0.1));
    }
  }

  @Tag("process")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-c:a pcm_s24le -ar 96000 -ac 2 b.wav",
        "-c:a pcm_f32le -ac 6 b.wav",
        "-c:a pcm_u8 b.wav",
        "-c:a adpcm_ms b.wav",
        "b.mp3",
        "b.flac"
      })
  void aFileAsEditorsSaveItSoundsTheSame(String encoding) throws Exception {
    Needs.programs("ffmpeg");
    Tones.write(folder.resolve("a.wav"), Tones::bands, 4);
    new Terminal(folder).run(("ffmpeg -v error -i a.wav " + encoding).split(" ")).ok();
    assertBands(new SoundFile(folder.resolve(encoding.substring(encoding.lastIndexOf("b.")))));
  }

  @Test
  void levelFollowsAmplitudeAndSilenceIsNotScaledUp() throws IOException {
    Sound swelling =
        new SoundFile(Tones.write(folder.resolve("a.wav"), t -> 0.1 * t * Math.sin(3000 * t), 2));
    assertThat(swelling.at(0, 0.5)).isCloseTo(0.25, within(0.02));
    assertThat(
            new SoundFile(Tones.write(folder.resolve("b.wav"), t -> 1e-4 * Math.sin(3000 * t), 1))
                .at(0, 0.5))
        .isLessThan(0.02);
  }

  @Test
  void aBeatFallsOnEachKickAndNowhereElse() throws IOException {
    Sound sound = new SoundFile(Tones.write(folder.resolve("a.wav"), Tones::kicks, 6));
    int[] beats =
        IntStream.range(10, 710)
            .filter(step -> sound.at(AudioAnalyser.BEAT, step / 120.0) == 1)
            .toArray();
    assertThat(beats).hasSize(12);
    IntStream.range(0, 12).forEach(i -> assertThat(beats[i]).isCloseTo(30 + 60 * i, within(2)));
  }

  private static void await(BooleanSupplier done) {
    for (int tries = 0; !done.getAsBoolean(); tries++) {
      assertThat(tries).isLessThan(30_000);
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Test
  void theSpeakerFollowsTheClock() throws IOException {
    SoftMixer.input = Tones.stream(Tones::bands, 1);
    System.setProperty(Clip.class.getName(), "#Soft card");
    try (Speaker speaker =
        new Speaker(
            new SoundFile(Tones.write(folder.resolve("a.wav"), Tones::bands, 4)),
            Assertions::fail)) {
      await(
          () -> {
            speaker.follow(1, true);
            return SoftMixer.CALLS.contains("start");
          });
      speaker.follow(1.05, true);
      speaker.follow(2, true);
      speaker.follow(2, false);
      assertThat(SoftMixer.CALLS)
          .containsExactly("open", "go to 1000000", "start", "go to 2000000", "start", "stop");
    }
  }

  @Test
  void theMicrophoneIsHeardAsItComes() {
    SoftMixer.input = Tones.stream(time -> Tones.bands(time % 1), 30);
    System.setProperty(TargetDataLine.class.getName(), "#Soft card");
    Sound sound = new Microphone(warning -> {});
    await(() -> sound.at(1, 0) > 0.9 && sound.at(2, 0) < 0.05);
    assertThat(sound.at(3, 0)).isLessThan(0.05);
  }
}
