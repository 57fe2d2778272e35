package fieldbook.internal.output.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A film gets its sound from whatever file ffmpeg can play, and is never lost for it. */
@Tag("process")
class SoundtrackTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    Needs.programs("ffmpeg", "ffprobe");
    terminal = new Terminal(folder);
  }

  private void filmTwoSeconds(String sound, String name) {
    try (Film film =
        Film.open(folder.resolve(name), 10, new Film.Sound(folder.resolve(sound), 0, Loop.NONE))) {
      for (int frame = 0; frame < 20; frame++) {
        film.add(frame, new Picture(16, 16), () -> new Scene(""));
      }
      film.finish();
    }
  }

  private String probe(String entries, String file) throws Exception {
    String line =
        "ffprobe -v error -count_frames -of csv=p=0 -show_entries " + entries + " " + file;
    return terminal.run(line.split(" ")).ok().out().strip();
  }

  @ParameterizedTest
  @CsvSource({
    "-metadata title=x a.mp3, a.mp4",
    "-metadata title=x a.mp3, a.mov",
    "-ac 6 a.ac3, a.webm",
    "-ac 3 a.ac3, a.webm"
  })
  void aJoinedFileAndSurroundSoundGoIn(String encoding, String film) throws Exception {
    terminal.run(("ffmpeg -f lavfi -i sine=440:d=1 " + encoding).split(" ")).ok();
    String sound = encoding.replaceFirst(".* ", "");
    Path file = folder.resolve(sound);
    Files.write(file, Files.readAllBytes(file), StandardOpenOption.APPEND);
    filmTwoSeconds(sound, film);
    assertThat(probe("stream=codec_type", film).lines().map(line -> line.replace(",", "")))
        .contains("video", "audio");
    assertThat(Double.parseDouble(probe("format=duration", film))).isCloseTo(2, within(0.05));
    assertThat(probe("stream=color_primaries,color_transfer", film)).contains("iec61966-2-1,bt709");
  }

  @Test
  void aSoundThatIsGoneLeavesTheFilmWithoutIt() throws Exception {
    assertThatThrownBy(() -> filmTwoSeconds("gone.wav", "a.mp4"))
        .hasMessageContaining("has been written, but with no sound");
    assertThat(probe("stream=nb_read_frames", "a.mp4")).startsWith("20");
    assertThat(Folders.list(folder)).noneMatch(file -> file.toString().endsWith(".part"));
  }
}
