package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Palette;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Display;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import processing.core.PApplet;
import processing.core.PVector;
import processing.event.MouseEvent;

/** A picture for each sketch. A click opens it, in a process of its own. */
public final class Gallery extends PApplet {
  private static final int GAP = 20;
  private static final int TOP = 76;
  private static final int CAPTION = 60;

  private static final int HEADING = 56;

  private final List<Sketch> sketches;

  /** The tiles from this one on are the algorithms, which start a new row under a heading. */
  private final int firstAlgorithm;

  private final List<String> summaries;
  private final Map<String, BufferedImage> pictures = new HashMap<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private int chosen = -1;
  private float scroll;
  private volatile boolean stale = true;
  private int drawnWidth;
  private int drawnHeight;
  private String note =
      "Click a sketch to run it. Right-click it, or press E, to open it with the editor.";

  private Gallery(List<Sketch> effects, List<Sketch> algorithms) {
    sketches = Stream.concat(effects.stream(), algorithms.stream()).toList();
    firstAlgorithm = effects.size();
    summaries = sketches.stream().map(Sketch::summary).toList();
    for (Sketch sketch : sketches) {
      Path file = Folders.home().resolve("docs/pictures").resolve(sketch.name() + ".jpg");
      if (Files.exists(file)) {
        pictures.put(sketch.name(), Photos.view(Photos.read(file)));
      }
    }
  }

  static int open() throws IOException, InterruptedException {
    Optional<String> obstacle = Display.whyUnavailable();
    if (obstacle.isPresent()) {
      return previews(obstacle.get());
    }
    List<String> bundled = Sketchbook.bundled().stream().map(Sketch::name).toList();
    Comparator<Sketch> bundledFirst =
        Comparator.comparingInt(sketch -> bundled.indexOf(sketch.name()) & Integer.MAX_VALUE);
    List<Sketch> algorithms = Sketchbook.algorithms();
    Gallery gallery =
        new Gallery(
            Sketchbook.all().stream()
                .filter(one -> !algorithms.contains(one))
                .sorted(bundledFirst)
                .toList(),
            algorithms);
    runSketch(new String[] {"Fieldbook"}, gallery);
    gallery.closed.await();
    return 0;
  }

  private static int previews(String obstacle) throws IOException, InterruptedException {
    System.err.println(
        "The gallery cannot open, because " + obstacle + ". Rendering previews instead.");
    int missing = 0;
    List<String> names = Sketchbook.bundled().stream().map(Sketch::name).toList();
    for (String name : names) {
      Path file = Path.of("out", name + "-preview.png");
      Process render =
          Relaunch.command(List.of(), List.of("render", name, "-o", file.toString()))
              .redirectError(ProcessBuilder.Redirect.PIPE)
              .start();
      String complaint = new String(render.getErrorStream().readAllBytes(), UTF_8).strip();
      if (render.waitFor() == 0) {
        System.out.println(file);
      } else {
        System.err.println(
            "no preview of "
                + name
                + (missing++ == 0 ? ": " + complaint.replaceFirst("^fieldbook: ", "") : ""));
      }
    }
    System.err.println("The previews are in " + Folders.here().resolve("out"));
    return missing < names.size() ? 0 : 1;
  }

  @Override
  public void settings() {
    Rectangle usable = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    size(Math.min(1280, usable.width - 40), Math.min(780, usable.height - 80));
    pixelDensity(displayDensity());
  }

  @Override
  public void setup() {
    windowTitle("Fieldbook");
    windowResizable(true);
    frameRate(30);
  }

  private int columns() {
    return Math.max(1, width / 400);
  }

  private float tileWidth() {
    return (width - GAP) / (float) columns() - GAP;
  }

  private float tileHeight() {
    return 0.39f * tileWidth() + CAPTION;
  }

  private PVector corner(int tile) {
    boolean apart = tile >= firstAlgorithm;
    int place = tile + (apart ? Math.floorMod(-firstAlgorithm, columns()) : 0);
    int row = place / columns();
    return new PVector(
        GAP + place % columns() * (tileWidth() + GAP),
        TOP + row * (tileHeight() + GAP) + (apart ? HEADING : 0) - scroll);
  }

  @Override
  public void draw() {
    // With noLoop(), events would come on another thread, in the middle of a frame.
    // A window manager can wipe the canvas and leave its size, so it is redrawn now and then.
    if (!stale && width == drawnWidth && height == drawnHeight && frameCount % 15 != 0) {
      return;
    }
    stale = false;
    drawnWidth = width;
    drawnHeight = height;
    background(0xff0b0a14);
    scroll =
        constrain(
            scroll,
            0,
            max(0, corner(sketches.size() - 1).y + scroll + tileHeight() + GAP - height));
    CardPainter.on(
        g,
        ink -> {
          float end =
              ink.text(
                  "Fieldbook",
                  GAP,
                  40 - scroll,
                  CardPainter.BOLD.deriveFont(28f),
                  CardPainter.TEXT);
          ink.text(
              CardPainter.fit(note, CardPainter.BODY, width - end - 40),
              end + 22,
              44 - scroll,
              CardPainter.BODY,
              CardPainter.DIM);
          float y = corner(firstAlgorithm).y - HEADING / 2f;
          end =
              ink.text(
                  "The algorithms", GAP, y, CardPainter.BOLD.deriveFont(22f), CardPainter.TEXT);
          ink.text(
              "Each written out on one page. Press L to read it.",
              end + 22,
              y + 3,
              CardPainter.BODY,
              CardPainter.DIM);
          IntStream.range(0, sketches.size()).forEach(tile -> drawTile(ink, tile));
        });
  }

  @Override
  public synchronized void redraw() {
    stale = true;
  }

  private void drawTile(CardPainter ink, int tile) {
    PVector at = corner(tile);
    float wide = tileWidth();
    float high = tileHeight() - CAPTION;
    String name = sketches.get(tile).name();
    ink.box(at.x, at.y, wide, high + CAPTION, 10, tile == chosen ? CardPainter.WELL : 0xff181725);
    BufferedImage picture = pictures.get(name);
    if (picture != null) {
      int rows = Math.min(picture.getHeight(), Math.round(picture.getWidth() * high / wide));
      ink.image(
          picture.getSubimage(0, (picture.getHeight() - rows) / 2, picture.getWidth(), rows),
          at.x,
          at.y,
          wide,
          high,
          10);
    } else {
      ink.centred(
          CardPainter.fit(name, CardPainter.BOLD.deriveFont(36f), wide - 20),
          at.x + wide / 2,
          at.y + high / 2,
          CardPainter.BOLD.deriveFont(36f),
          Palette.CANDY.get(name.hashCode()));
    }
    ink.text(
        CardPainter.fit(name, CardPainter.TITLE, wide - 28),
        at.x + 14,
        at.y + high + 20,
        CardPainter.TITLE,
        CardPainter.TEXT);
    ink.text(
        CardPainter.fit(summaries.get(tile), CardPainter.PLAIN, wide - 22),
        at.x + 14,
        at.y + high + 41,
        CardPainter.PLAIN,
        CardPainter.DIM);
    if (tile == chosen) {
      ink.frame(at.x, at.y, wide, high + CAPTION, 10, 2, CardPainter.BLUE);
    }
  }

  @Override
  public void mouseMoved() {
    chosen =
        IntStream.range(0, sketches.size())
            .filter(
                tile ->
                    mouseX >= corner(tile).x
                        && mouseX < corner(tile).x + tileWidth()
                        && mouseY >= corner(tile).y
                        && mouseY < corner(tile).y + tileHeight())
            .findFirst()
            .orElse(-1);
    redraw();
  }

  @Override
  public void mousePressed(MouseEvent event) {
    mouseMoved();
    if (event.getCount() < 2) {
      openChosen(event.getButton() == RIGHT ? "edit" : "run");
    }
  }

  @Override
  public void mouseWheel(MouseEvent event) {
    scroll += 60 * event.getCount();
    redraw();
  }

  @Override
  public void keyPressed() {
    if (key == ENTER || key == 'e') {
      openChosen(key == ENTER ? "run" : "edit");
    } else if (key == CODED) {
      int move =
          keyCode == LEFT
              ? -1
              : keyCode == RIGHT ? 1 : keyCode == UP ? -columns() : keyCode == DOWN ? columns() : 0;
      chosen = chosen < 0 ? 0 : constrain(chosen + move, 0, sketches.size() - 1);
      scroll +=
          Math.min(0, corner(chosen).y - TOP)
              + Math.max(0, corner(chosen).y + tileHeight() + GAP - height);
    }
    redraw();
  }

  private void openChosen(String command) {
    if (chosen < 0) {
      return;
    }
    Sketch sketch = sketches.get(chosen);
    note = "Opening " + Folders.brief(sketch.main()) + ". Save that file, and the picture changes.";
    try {
      Process window =
          Relaunch.command(List.of(), List.of(command, sketch.main().toString())).start();
      CompletableFuture<Void> unused =
          window
              .onExit()
              .thenAccept(
                  ended -> {
                    if (ended.exitValue() != 0) {
                      note = sketch.name() + " did not run; the terminal says why.";
                      redraw();
                    }
                  });
    } catch (IOException e) {
      note = "Cannot start " + sketch.name() + ": " + AtomicFile.reason(e);
    }
  }

  @Override
  public void exitActual() {
    closed.countDown();
  }
}
