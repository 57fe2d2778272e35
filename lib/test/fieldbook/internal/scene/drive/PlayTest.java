package fieldbook.internal.scene.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.scene.settings.Drive;
import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.SoftMidi;
import fieldbook.support.Terminal;
import fieldbook.support.Tones;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives, loops, sound and controllers, from the command line and in a window. */
@Tag("process")
class PlayTest {
  private static final String GREY =
      Scenes.IMPORTS
          + """
      Stage stage = new Stage(this);
      Param grey = stage.param("grey", 0, 0, 254).limit(0, 254);
      Trigger wipe = stage.button("wipe", () -> System.err.println("pressed"));
      void setup() { size(640, 480); }
      void draw() { background(grey.get()); }
      """;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() throws IOException {
    terminal = new Terminal(folder);
    terminal.write("Grey.pde", GREY);
  }

  private int grey(String file) throws IOException {
    return terminal.pixels(file)[0] & 255;
  }

  @Test
  void thePhaseRunsOverTheFilmAndItsFramesOpenAgain() throws Exception {
    terminal
        .fieldbook(
            "render Grey.pde --drive grey=200*phase --time 3 --duration 2 --fps 2 -o f/#.png")
        .ok();
    assertThat(List.of(grey("f/0.png"), grey("f/1.png"), grey("f/3.png")))
        .containsExactly(0, 50, 150);
    Files.copy(
        folder.resolve("Grey.pde"),
        Files.createDirectories(folder.resolve("sketches")).resolve("Grey.pde"));
    terminal.fieldbook("render f/3.png -o again.png").ok();
    assertThat(grey("again.png")).isEqualTo(150);
    terminal.fieldbook("render Grey.pde --drive gray=t -o a.png").refused(2, "did you mean 'grey'");
    terminal.fieldbook("render Grey.pde --audio mic -o a.png").refused(2, "needs a window");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Metaballs --preset pulse",
        "LightBlobs",
        "Particles --preset smoke",
        "Ripple --preset rain",
        "Trails --set samples=24",
        "Fountain --set samples=24",
        "Melt --set samples=32",
        "Raymarch --preset urchin"
      })
  void aLoopsFilmIsOnePeriodAndCloses(String sketch) throws Exception {
    assertThat(
            terminal
                .onScreen()
                .fieldbook("render " + sketch + " --loop 1.5 --fps 2 --size 160x90 -o f/##.png")
                .ok()
                .err())
        .doesNotContain("warning");
    assertThat(Folders.list(folder.resolve("f"))).hasSize(3);
    assertThat(terminal.pixels("f/02.png")).isNotEqualTo(terminal.pixels("f/00.png"));
  }

  @Test
  void aFilmThatDoesNotCloseSaysSo() throws Exception {
    terminal.write("Late.pde", GREY.replace("grey.get()", "99 * stage.time()"));
    assertThat(terminal.fieldbook("render Late.pde --loop 1 --fps 2 -o a.gif").ok().err())
        .contains("does not loop");
    terminal.write("Round.pde", GREY.replace("grey.get()", "99 * stage.phase()"));
    assertThat(terminal.fieldbook("render Round.pde --loop 1 --fps 2 -o b.gif").ok().err())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--time 0.5, 3.5", "--loop 2 --time 1.5 --duration 4, 4"})
  void aFilmCarriesItsSoundInStep(String options, double seconds) throws Exception {
    Needs.programs("ffmpeg");
    Tones.write(folder.resolve("a b.wav"), Tones::bands, 4);
    terminal
        .fieldbook(
            "render Grey.pde --size 32x32 --fps 10 --drive grey=250*mid -o a.mp4 " + options,
            "--audio",
            "a b.wav")
        .ok();
    terminal.run("ffmpeg -v error -i a.mp4 -start_number 0 %d.png".split(" ")).ok();
    SoundFile heard = new SoundFile(folder.resolve("a.mp4"));
    assertThat(heard.seconds).isCloseTo(seconds, within(0.1));
    // The tones change on each fifth frame, where a reading is on its way up or down.
    for (int frame = 0; frame < 10 * seconds; frame++) {
      if (frame % 5 != 0) {
        assertThat(grey(frame + ".png") / 250.0)
            .as("frame %d", frame)
            .isCloseTo(heard.at(Drive.SOUND.indexOf("mid"), frame / 10.0), within(0.15));
      }
    }
  }

  @Test
  void aDriveIsTypedSurvivesAReloadAndIsTakenBack() throws Exception {
    Tones.write(folder.resolve("a.wav"), Tones::bands, 1);
    try (Live live = new Live(terminal, "run Grey.pde --ui builtin --audio a.wav")) {
      String slider = live.row("grey");
      live.x("@ " + slider + " click 3 sleep 0.5");
      live.x("type 40+2*min(t+99,1");
      live.key("Return");
      live.says("at character");
      live.key("parenright Return");
      live.showsColor(600, 200, 0xff2a2a2a);
      terminal.write("Grey.pde", GREY.replace("grey.get()", "grey.get(), 0, 0"));
      live.showsColor(600, 200, 0xff2a0000);
      live.x("@ " + slider + " click 1");
      live.showsColor(600, 200, 0xff7f0000);
      live.key("ctrl+z");
      live.showsColor(600, 200, 0xff2a0000);
    }
  }

  @Test
  void theKeyForTheNextMethodTakesItBackFromItsDrive() throws Exception {
    terminal.write(
        "Ways.pde",
        GREY.replace("grey.get()", "10 * method.index()")
            + "Choice<Search> method = stage.choice(\"method\", Search.class.getEnumConstants()[1]);");
    try (Live live = new Live(terminal, "run Ways.pde --ui builtin --drive method=1")) {
      live.showsColor(600, 200, 0xff0a0a0a);
      live.key("m");
      live.settled();
      live.showsColor(600, 200, 0xff141414);
    }
  }

  @Test
  void oscSetsParametersAndPresetsAndPressesNothing() throws Exception {
    terminal.write(
        "data/presets/Grey/light.json", "{\"sketch\": \"Grey\", \"params\": {\"grey\": 200}}");
    try (Live live =
        new Live(terminal, "run Grey.pde --ui builtin --osc 0 --glide 0.3 --drive grey=t")) {
      int port = Integer.parseInt(live.log().replaceFirst("(?s).*OSC on 127.0.0.1:(\\d+).*", "$1"));
      OscTest.send(
          port,
          OscTest.bundle(
              OscTest.message("/wipe", 1),
              OscTest.message("/picture", 1),
              OscTest.message("/preset", "../light"),
              OscTest.message("/grey", 999f)));
      live.showsColor(600, 200, 0xfffefefe);
      OscTest.send(port, OscTest.message("/preset", "light"));
      live.showsColor(600, 200, 0xffc8c8c8);
      assertThat(live.log()).doesNotContain("pressed").contains("held at its limit");
      assertThat(folder.resolve("out")).doesNotExist();
    }
  }

  private void turn(int... places) throws IOException {
    for (int place : places) {
      Files.write(
          folder.resolve("knob"),
          new byte[] {(byte) 0xb2, 21, (byte) place},
          StandardOpenOption.APPEND);
    }
  }

  @Test
  void aKnobIsLearnedIsRememberedAndTakesOverAsItPasses() throws Exception {
    terminal.java("-D" + SoftMidi.PROPERTY + "=" + terminal.write("knob", ""));
    assertThat(terminal.fieldbook("doctor").ok().out()).contains("Soft knobs");
    try (Live live = new Live(terminal, "run Grey.pde --ui builtin --set grey=100")) {
      live.x("@ " + live.row("grey"));
      live.settled();
      live.key("j");
      live.says("turn a knob for grey");
      turn(10);
      live.says("knob 3/21 turns grey");
      turn(20);
      live.settled();
      live.showsColor(600, 200, 0xff646464);
      turn(60);
      live.showsColor(600, 200, 0xff787878);
      turn(5);
      live.showsColor(600, 200, 0xff0a0a0a);
    }
    terminal.write("knob", "");
    try (Live live = new Live(terminal, "run Grey.pde --ui builtin")) {
      turn(0);
      live.settled();
      turn(30);
      live.showsColor(600, 200, 0xff3c3c3c);
      // It is unplugged, and plugged in again.
      Files.delete(terminal.write("knob", ""));
      live.says("Soft knobs closed");
      terminal.write("knob", "");
      turn(40);
      live.showsColor(600, 200, 0xff505050);
    }
  }
}
