package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fieldbook takes neither a sketch's keys nor its pixels. */
@Tag("process")
class KeysAndCanvasTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private Live start(String source) throws Exception {
    terminal.write("A.pde", Scenes.IMPORTS + source);
    return new Live(terminal, "run A.pde");
  }

  @ParameterizedTest
  @CsvSource({"JAVA2D, false", "P3D, false", "P2D, true"})
  void thePanelNeverBurnsIntoTheCanvas(String renderer, boolean real) throws Exception {
    terminal.with("FIELDBOOK_LIBS", real ? Needs.libraries() : null);
    try (Live live =
        start(
            "Stage stage = new Stage(this); Param a = stage.param(\"a\", 1); void setup() { size(600, 300, "
                + renderer
                + "); background(#ff8000); noStroke(); fill(#0000ff); rect(20, 25, 1, 1); } void draw() {}")) {
      live.key("question");
      live.settled();
      live.key("s");
      live.says("saved out/A-001.png");
      int[] saved = terminal.pixels("out/A-001.png");
      assertThat(saved[25 * 600 + 20]).isEqualTo(0xff0000ff);
      assertThat(Arrays.stream(saved).filter(pixel -> pixel != 0xffff8000).count()).isEqualTo(1);
      live.key("question h");
      live.showsColor(100, 60, 0xffff8000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void claimedKeysAreTheSketchsAndCtrlStillReachesOurs(String renderer) throws Exception {
    try (Live live =
        start(
            "Stage stage = new Stage(this).claimKeys(\"wasd\", DOWN); Param a = stage.param(\"a\", 1); void setup() { size(600, 200, "
                + renderer
                + "); } void draw() { background(0); } void keyPressed() { println(\"key\", key); }")) {
      live.key("s S Down plus space");
      live.says("key s");
      live.shows("/paused", "true");
      assertThat(live.settled().at("/params/a").asDouble()).isEqualTo(1);
      assertThat(folder.resolve("out")).doesNotExist();
      live.key("ctrl+s ctrl+Down plus");
      live.says("saved out/A-001.png");
      live.shows("/params/a", "1.05");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void draw() { if (keyPressed) {} }",
        "public class Ear { public void keyEvent(KeyEvent e) {} } { registerMethod(\"keyEvent\", new Ear()); } void draw() {}"
      })
  void aPlainSketchThatListensKeepsR(String listening) throws Exception {
    try (Live live =
        start(
            "void setup() { size(200, 100); println(\"set up\"); } void mousePressed() { println(\"clicked\"); } "
                + listening)) {
      live.x("key r sleep 0.3 @ 60 50 click 1");
      live.says("clicked");
      assertThat(live.log()).containsOnlyOnce("set up");
      live.key("ctrl+r");
      live.says("set up");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"stage.panel().as(ControlP5.class)", "new ControlP5(this)"})
  void aTextFieldHasThePlainKeysAndRepeatsThem(String panel) throws Exception {
    terminal.with("FIELDBOOK_LIBS", Needs.libraries());
    try (Live live =
        start(
            "import controlP5.*; Stage stage = new Stage(this); Textfield box; String last = \"\"; void setup() { size(640, 300, P2D); box = "
                + panel
                + ".addTextfield(\"a\").setPosition(300, 100).setFocus(true); } void draw() { background(0); if (!last.equals(box.getText())) println(\"[\" + (last = box.getText()) + \"]\"); }")) {
      live.x("type waters");
      live.says("[waters]");
      live.x("keydown BackSpace sleep 1.5 keyup BackSpace");
      live.says("[]");
      assertThat(live.settled().path("loads").asInt()).isEqualTo(1);
      assertThat(folder.resolve("out")).doesNotExist();
    }
  }
}
