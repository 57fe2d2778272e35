package fieldbook.internal.stage.run;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.stage.Stage;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.awt.Frame;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;

@Tag("process")
class ResizeBetweenFramesTest {
  @TempDir Path folder;

  /** Has its window resized in the middle of a frame, and prints each size that it sees. */
  public static final class Resized extends PApplet {
    final Stage stage = new Stage(this);
    private String last = "";

    @Override
    public void settings() {
      size(400, 300);
      noLoop();
    }

    @Override
    public void setup() {
      Thread.setDefaultUncaughtExceptionHandler(
          (thread, thrown) -> {
            System.out.println(thrown);
            Runtime.getRuntime().halt(1);
          });
    }

    @Override
    public void draw() {
      if (frameCount == 1) {
        // By then AWT has made what it will of the window's new borders.
        delay(600);
        note("opened");
        Frame frame = ((PSurfaceAWT.SmoothCanvas) surface.getNative()).getFrame();
        frame.setSize(frame.getWidth() + 300, frame.getHeight() + 200);
        delay(600);
        note("within");
      }
    }

    @Override
    public void windowResized() {
      note("told");
      System.out.print(last);
      System.out.flush();
      Runtime.getRuntime().halt(0);
    }

    private void note(String when) {
      last += "%s %dx%d %dx%d;".formatted(when, width, height, g.width, g.height);
    }
  }

  @Test
  void withNoHostASketchOpensAtItsSizeAndChangesItOnlyBetweenFrames() throws Exception {
    assertThat(new Terminal(folder).onScreen().unhosted(Resized.class).ok().out())
        .matches("opened 400x300 400x300;within 400x300 400x300;told ((69|70)\\dx[45]\\d\\d) \\1;");
  }

  @Test
  void aLoopOverThePixelsOutlivesADragOfTheWindowsCorner() throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this);
            void setup() { size(300, 200); }
            void draw() {
              loadPixels();
              delay(30);
              for (int i = 0; i < width * height; i++) pixels[i] = color(0, 0, width / 4);
              updatePixels();
            }
            """);
    try (Live live = new Live(terminal, "run A.pde")) {
      String window = live.id();
      for (int width = 400; width <= 800; width += 100) {
        live.x("windowsize " + window + " " + width + " 400 sleep 0.05");
      }
      live.showsColor(790, 200, 0xff0000c8);
      assertThat(live.log()).doesNotContain("Exception");
    }
  }
}
