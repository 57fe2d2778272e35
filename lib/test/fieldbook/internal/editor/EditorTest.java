package fieldbook.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Types into the real editor, and looks at the sketch's window and its files. */
@Tag("process")
class EditorTest {
  /** The caret starts on the first line, so End puts it after the number. */
  private static final String SKETCH =
      """
      int red = 100
      ;
      void setup() { size(200, 150, JAVA2D); }
      void draw() { background(red, 0, 0); }
      """;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private Live edit(String text) throws Exception {
    terminal.write("A.pde", text);
    return new Live(terminal, "edit A.pde");
  }

  private static void showsRed(Live live, int red) {
    live.showsColorIn("A", 100, 20, 0xff000000 | red << 16);
  }

  private String file() {
    return assertDoesNotThrow(() -> Files.readString(folder.resolve("A.pde")));
  }

  private void awaitUnsaved(Live live, String text) {
    Path copies = folder.resolve(".fieldbook/unsaved");
    live.until(
        "a copy with " + text,
        () -> Folders.list(copies).stream().anyMatch(copy -> contents(copy).contains(text)));
  }

  private static String contents(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException gone) {
      return "";
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P3D"})
  void thePictureFollowsTheTypingAndOnlyCtrlSWrites(String renderer) throws Exception {
    String source = SKETCH.replace("JAVA2D", renderer).replace("\n", "\r\n");
    try (Live live = edit(source)) {
      showsRed(live, 100);
      live.awaitFocus("Editing A");
      live.key("End");
      live.type(" + ");
      live.x("sleep 0.7");
      showsRed(live, 100);
      live.type("50");
      showsRed(live, 150);
      assertThat(file()).isEqualTo(source);
      assertThat(live.log()).doesNotContain("Java says");

      live.key("F4 BackSpace BackSpace 7");
      live.x("sleep 0.7");
      showsRed(live, 150);
      live.key("ctrl+Return");
      showsRed(live, 107);
      live.key("ctrl+s");
      live.says("saved A.pde");
      assertThat(file()).isEqualTo(source.replace("100", "100 + 7"));
      assertThat(Folders.list(folder.resolve(".fieldbook/unsaved"))).isEmpty();
    }
  }

  @Test
  void undoBringsBackTheStateThatAHalfTypedValueCost() throws Exception {
    String source =
        "int count = 100\n;"
            + Scenes.IMPORTS
            + """
            Stage stage = new Stage(this); Param grow = stage.param("grow", 0, 0, 20); Param size = stage.param("size", count, 0, 200);
            int[] flock;
            void setup() { size(600, 300); flock = new int[count]; }
            void draw() { flock[0] = max(flock[0], 50 * grow.getInt()); background(flock[0], count, size.get()); }
            """;
    terminal.write("A.pde", source);
    try (Live live = new Live(terminal, "run A.pde --ui builtin")) {
      live.key("Down Right");
      live.showsColor(500, 20, 0xff326464);
      live.key("Left Down Right");
      live.showsColor(500, 20, 0xff326469);
      live.key("ctrl+e");
      live.awaitFocus("Editing A");
      live.showsColorIn("A", 30, 30, 0xff326469); // The panel has left the picture.
      live.key("End BackSpace BackSpace");
      live.showsColorIn("A", 500, 20, 0xff000101);
      live.type("50");
      live.showsColorIn("A", 500, 20, 0xff009696);
      live.key("ctrl+z ctrl+z ctrl+z ctrl+z");
      live.showsColorIn("A", 500, 20, 0xff326469);
    }
  }

  @Test
  void textOutlivesAnEndlessLoopAndAKill() throws Exception {
    terminal.alone().write("A.pde", SKETCH);
    try (Live live = new Live(terminal, "edit A.pde")) {
      showsRed(live, 100);
      live.awaitFocus("Editing A");
      live.key("End");
      live.type("; { while (red > 0) red = 1; }");
      live.x("sleep 0.6");
      live.key("shift+Home");
      live.type("int red = 200");
      awaitUnsaved(live, "int red = 200\n");
    }
    assertThat(file()).isEqualTo(SKETCH);
    try (Live live = new Live(terminal, "edit A.pde")) {
      showsRed(live, 200);
      assertThat(live.log()).contains("had not saved in A.pde is back");
    }
  }

  @Test
  void anotherEditorsSaveIsTakenUpOrShownBesideYours() throws Exception {
    try (Live live = edit(SKETCH)) {
      showsRed(live, 100);
      terminal.write("A.pde", SKETCH.replace("100", "120"));
      showsRed(live, 120);
      live.awaitFocus("Editing A");
      live.key("ctrl+Home End");
      live.type(" + 1");
      showsRed(live, 121);
      terminal.write("A.pde", SKETCH.replace("100", "30"));
      live.says("Choose which version to keep");
      live.key("ctrl+s");
      live.says("has not been saved");
      assertThat(file()).contains("= 30");
      awaitUnsaved(live, "120 + 1");
      showsRed(live, 121);

      live.key("alt+u");
      showsRed(live, 30);
      live.key("ctrl+z");
      showsRed(live, 121);
      terminal.write("A.pde", SKETCH.replace("100", "40"));
      live.says("Choose which version to keep");
      live.key("alt+m ctrl+s");
      live.says("saved A.pde");
      assertThat(file()).contains("= 120 + 1");
    }
  }

  @Test
  void aSketchIsWrittenFromNothingWithCompletionAndFixes() throws Exception {
    try (Live live = edit("")) {
      live.x("sleep 0.5");
      live.awaitFocus("Editing A");
      live.type("Palett");
      live.x("key ctrl+space sleep 0.7 key Return");
      awaitUnsaved(live, "import fieldbook.base.*;\nPalette");
      live.type(" lava = Palette.LAVA; bakground(lava.get(0));");
      live.until(
          "the fix",
          () ->
              assertDoesNotThrow(() -> live.x("sleep 0.3 key F2 ctrl+s")).isEmpty()
                  && file().contains(" background("));
      live.showsColorIn("A", 20, 20, 0xffff2d55);
      live.key("ctrl+End Left Left Left Left Left Left F1");
      live.awaitFocus("Palette.get");
      live.key("Escape");
      live.awaitFocus("Editing A");
    }
  }

  @Test
  void aDraggedNumberIsOneEdit() throws Exception {
    try (Live live = edit(SKETCH)) {
      showsRed(live, 100);
      live.awaitFocus("Editing A");
      live.x("keydown ctrl");
      try {
        live.drag(1, "120 76", "140 76", "160 76");
      } finally {
        live.x("keyup ctrl");
      }
      showsRed(live, 110);
      awaitUnsaved(live, "red = 110");
      live.key("ctrl+z");
      showsRed(live, 100);
    }
  }

  @Test
  void theKeyboardStaysWithTheEditorWhenTheSketchGetsANewWindow() throws Exception {
    try (Live live = edit(SKETCH)) {
      showsRed(live, 100);
      int red = 100;
      for (String size : List.of("200, 150); windowResizable(true", "210, 150", "220, 150, P3D")) {
        terminal.write(
            "A.pde", SKETCH.replace("200, 150, JAVA2D", size).replace("100", "" + ++red));
        live.says("reloaded A");
        showsRed(live, red);
        live.x("sleep 0.5");
        assertThat(live.x("getwindowfocus getwindowname")).isEqualTo("Editing A");
      }
    }
  }

  @Test
  void lShowsTheTypingWhileThePictureWaitsForRun() throws Exception {
    terminal.write("A.pde", SKETCH.replace("200, 150", "600, 300"));
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l ctrl+e");
      live.awaitFocus("Editing A");
      live.key("F4 shift+End");
      live.type("int red = #00FF00");
      // The code view underlines a colour with itself.
      live.showsColorIn("A", 170, 55, 0xff00ff00);
      live.showsColorIn("A", 500, 250, 0xff640000);
    }
  }

  @Test
  void aPickedColourIsOneEdit() throws Exception {
    try (Live live =
        edit(
            "color c = #640000;\nvoid setup() { size(200, 150); }\nvoid draw() { background(c); }")) {
      showsRed(live, 100);
      live.awaitFocus("Editing A");
      live.x("@ 130 76 keydown ctrl click 1 keyup ctrl");
      live.awaitFocus("Pick a colour");
      live.drag(1, "100 100", "120 60", "900 -50"); // Past the corner of the purest red.
      showsRed(live, 255);
      live.key("Return");
      live.awaitFocus("Editing A");
      awaitUnsaved(live, "color c = #FF0000;");
      live.key("ctrl+z");
      showsRed(live, 100);
    }
  }

  @Test
  void kWritesThePanelsValueAndTheTypedTextIntoTheFile() throws Exception {
    String source =
        "int green = 0\n;"
            + Scenes.IMPORTS
            + """
            Stage stage = new Stage(this); Param red = stage.param("red", 100, 0, 200);
            void setup() { size(200, 150); }
            void draw() { background(red.get(), green, 0); }
            """;
    terminal.write("A.pde", source);
    try (Live live = new Live(terminal, "edit A.pde --set red=150")) {
      live.awaitFocus("Editing A");
      live.key("End BackSpace 9");
      live.showsColorIn("A", 100, 20, 0xff960900);
      // For a second after a window has opened, the editor takes the keyboard back from it.
      live.x("sleep 1.5 search --onlyvisible --name ^A$ windowactivate");
      live.awaitFocus("A");
      live.key("k");
      live.until("the file", () -> file().contains("150, 0, 200"));
      assertThat(file()).isEqualTo(source.replace("100", "150").replace("= 0", "= 9"));
      live.until(
          "no unsaved text", () -> Folders.list(folder.resolve(".fieldbook/unsaved")).isEmpty());
    }
  }

  @Test
  void aShaderFollowsTheTypingAndTheFileStaysAsItWas() throws Exception {
    String shader =
        "const float red = 100.\n;\nvoid main() { gl_FragColor = vec4(red / 255., 0, 0, 1); }\n";
    terminal.write("data/red.frag", shader);
    try (Live live =
        edit(
            """
            PShader red;
            void setup() { size(200, 150, P2D); red = loadShader("red.frag"); }
            void draw() { shader(red); rect(0, 0, 200, 150); }
            """)) {
      showsRed(live, 100);
      live.awaitFocus("Editing A");
      live.x("sleep 0.5 @ 100 45 click 1 @ 400 300 click 1 key ctrl+Home End");
      live.type(" + ");
      live.says("red.frag:2");
      showsRed(live, 100);
      live.type("50.");
      showsRed(live, 150);
      assertThat(folder.resolve("data/red.frag")).hasContent(shader);
    }
  }

  @Test
  void theFrameIsFollowedLineByLine() throws Exception {
    try (Live live =
        edit(
            "void setup() { size(200, 150); }\nvoid draw() {\n background(10, 0, 0);\n background(20, 0, 0);\n}\n")) {
      showsRed(live, 20);
      live.awaitFocus("Editing A");
      live.x("key ctrl+l sleep 1 key Right");
      showsRed(live, 10);
      live.key("ctrl+l");
      showsRed(live, 20);
    }
  }
}
