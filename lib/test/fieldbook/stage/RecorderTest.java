package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.base.Picture;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.output.files.Png;
import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the window's keys save. */
@Tag("process")
class RecorderTest {
  @TempDir Path folder;

  @Test
  void aPresetIsSavedAndNeverReplacedUnasked() throws Exception {
    try (Live live = new Live(new Terminal(folder), "run Metaballs --ui builtin")) {
      live.key("Down Right p m i n e Return");
      live.says("saved data/presets/Metaballs/mine.json");
      Path file = folder.resolve("data/presets/Metaballs/mine.json");
      String first = Files.readString(file);
      live.key("Right p m i n e Return n");
      live.shows("/params/threshold", "1.2");
      live.settled();
      assertThat(file).hasContent(first);
      live.key("ctrl+z");
      live.shows("/params/threshold", "1.1");
      live.key("ctrl+y");
      live.shows("/params/threshold", "1.2");
      live.key("1");
      live.shows("/params/look", "classic");
      live.key("6");
      live.shows("/params/threshold", "1.1");
    }
  }

  @Test
  void picturesAndMeshesTakeNewNamesAndHoldNoPanel() throws Exception {
    Terminal terminal = new Terminal(folder);
    Path older = terminal.write("out/Metaballs-001.png", "older");
    try (Live live = new Live(terminal, "run Metaballs --set balls=2")) {
      live.key("space period s");
      live.says("saved out/Metaballs-002.png");
      assertThat(List.of(live.state().path("width").asInt(), live.state().path("height").asInt()))
          .containsExactly(1280, 720);
    }
    terminal.fieldbook("render out/Metaballs-002.png -o again.png").ok();
    assertThat(
            Arrays.mismatch(terminal.pixels("again.png"), terminal.pixels("out/Metaballs-002.png")))
        .isEqualTo(-1);
    assertThat(older).hasContent("older");
    try (Live live = new Live(terminal, "run Blobs3D --size 320x200 --set velocity=0")) {
      live.key("e");
      live.says("saved out/Blobs3D-001.stl");
      assertThat(folder.resolve("out/Blobs3D-001.stl"))
          .hasSize(84 + 50 * live.settled().at("/counters/triangles").asLong());
    }
  }

  @Test
  void aPostersSceneOpensInAWindowThatFitsTheScreen() throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.fieldbook("render Metaballs --size 3840x2160 -o poster.png").ok();
    try (Live live = new Live(terminal, "run poster.png")) {
      live.shows("/width", "1680");
      live.shows("/height", "945");
    }
  }

  @Test
  void aRecordingFollowsTheScenesClockThroughAResize() throws Exception {
    Needs.programs("ffmpeg", "ffprobe");
    Terminal terminal = new Terminal(folder);
    try (Live live = new Live(terminal, "run Metaballs --size 401x301")) {
      live.key("v");
      live.says("recording");
      live.x("sleep 0.3 windowsize " + live.id() + " 500 300");
      live.shows("/width", "500");
      live.x("sleep 0.3 key v");
      live.says(" frames");
      JsonNode film =
          terminal
              .run("ffprobe -count_frames -show_streams -of json out/Metaballs-001.mp4".split(" "))
              .json()
              .at("/streams/0");
      assertThat(live.log()).contains("mp4, " + film.path("nb_read_frames").asInt() + " frames");
      assertThat(List.of(film.path("width").asText(), film.path("avg_frame_rate").asText()))
          .containsExactly("402", "30/1");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "gif"})
  void ctrlCSavesTheRecordingAndReplacesNothing(String format) throws Exception {
    Needs.programs("ffmpeg", "ffprobe", "sh");
    Terminal terminal = new Terminal(folder);
    if (format.equals("gif")) {
      for (String program : List.of("xdotool", "sh", "ffprobe")) {
        Files.createSymbolicLink(
            Files.createDirectories(folder.resolve("bin")).resolve(program),
            Programs.find(program).orElseThrow());
      }
      terminal.with("PATH", folder.resolve("bin").toString());
    }
    try (Live live = new Live(terminal.alone(), "run Metaballs --size 320x200")) {
      live.key("v");
      live.says("recording");
      Path other = terminal.write("out/Metaballs-001." + format, "other");
      double from = live.settled().path("time").asDouble();
      live.until("a second of film", () -> live.state().path("time").asDouble() > from + 1);
      live.interrupt();
      assertThat(other).hasContent("other");
      assertThat(folder.resolve("out").toFile().list())
          .as(live.log())
          .containsExactlyInAnyOrder("Metaballs-001." + format, "Metaballs-002." + format);
      JsonNode film =
          terminal
              .run(
                  ("ffprobe -count_frames -show_streams -of json out/Metaballs-002." + format)
                      .split(" "))
              .json();
      assertThat(film.at("/streams/0/nb_read_frames").asInt()).isGreaterThan(25);
    }
  }

  @Test
  void aDamagedPhotoLeavesTheOldOne() throws Exception {
    Terminal terminal = new Terminal(folder);
    Picture red = new Picture(8, 8);
    Arrays.fill(red.pixels(), 0xffff0000);
    Path photo = Files.write(folder.resolve("photo.png"), Png.encode(red));
    try (Live live =
        new Live(terminal, "run Ripple --size 400x300 --image photo.png --set look=flat")) {
      Files.writeString(photo, "damaged");
      live.says("it is damaged");
      live.showsColor(200, 150, 0xffff0000);
      Arrays.fill(red.pixels(), 0xff0000ff);
      Files.write(photo, Png.encode(red));
      live.showsColor(200, 150, 0xff0000ff);
    }
  }
}
