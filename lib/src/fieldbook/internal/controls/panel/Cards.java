package fieldbook.internal.controls.panel;

import fieldbook.internal.output.gl.ScreenPass;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/**
 * Draws rectangles of {@link CardPainter} over a sketch, in any renderer, and touches none of the
 * sketch's drawing state. Its units are the window's divided by {@link #scale}.
 */
public final class Cards {
  /** A card's pixels, and what they show. */
  private static final class Face {
    final BufferedImage image;
    final int[] pixels;
    @Nullable Object shows;

    Face(int width, int height) {
      image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
      pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
  }

  public final CleanCanvas clean;

  private final PGraphics g;
  private final @Nullable ScreenPass screen;
  private final boolean projector;
  private final Map<String, Face> faces = new HashMap<>();

  /** {@code screen} is null for JAVA2D. */
  public Cards(PGraphics g, @Nullable ScreenPass screen, boolean projector) {
    this.g = g;
    this.screen = screen;
    this.projector = projector;
    clean = new CleanCanvas(g, screen);
  }

  public boolean drawsOn(PGraphics graphics) {
    return g == graphics;
  }

  /** On a projector, text keeps its share of the screen, however many pixels that has. */
  public float scale() {
    return projector
        ? Math.max(1, Math.min(g.width / 760f, g.height / 540f))
        : Math.max(1, Math.min(g.width / 1920f, g.height / 1080f));
  }

  /** Real pixels in one of the window's. On a Mac this changes with the screen that it is on. */
  public static int density(PGraphics g) {
    return Math.max(1, Math.round((float) g.pixelWidth / g.width));
  }

  public float width() {
    return g.width / scale();
  }

  public float height() {
    return g.height / scale();
  }

  /** The colour of a card. A projector washes out, so there nothing shows through. */
  public int paper() {
    return projector ? 0xff07070c : CardPainter.PAPER;
  }

  /** A card with a rounded, dark back. {@code paint} draws from its top left corner. */
  public void card(
      String name, float x, float y, float width, float height, Consumer<CardPainter> paint) {
    card(name, null, x, y, width, height, paint);
  }

  /** The same, painted again only when {@code shows} has changed. */
  public void card(
      String name,
      @Nullable Object shows,
      float x,
      float y,
      float width,
      float height,
      Consumer<CardPainter> paint) {
    draw(
        name,
        shows,
        x,
        y,
        width,
        height,
        ink -> {
          ink.box(0, 0, width, height, 8, paper());
          ink.frame(0.5f, 0.5f, width - 1, height - 1, 8, 1, 0x28ffffff);
          paint.accept(ink);
        });
  }

  /** A card with no back. */
  public void clear(
      String name, float x, float y, float width, float height, Consumer<CardPainter> paint) {
    draw(name, null, x, y, width, height, paint);
  }

  /** The same, painted again only when {@code shows} has changed; null has it painted each time. */
  public void draw(
      String name,
      @Nullable Object shows,
      float x,
      float y,
      float width,
      float height,
      Consumer<CardPainter> paint) {
    float pixels = scale() * density(g);
    int left = Math.round(x * pixels);
    int top = Math.round(y * pixels);
    int wide = Math.max(1, (int) Math.ceil(width * pixels));
    int high = Math.max(1, (int) Math.ceil(height * pixels));
    clean.cover(new Rectangle(left, top, wide, high));
    if (screen == null && shows == null) {
      paint(direct(left, top, wide, high), pixels, paint);
      return;
    }
    Face face = faces.get(name);
    if (face == null || face.image.getWidth() != wide || face.image.getHeight() != high) {
      face = new Face(wide, high);
      faces.put(name, face);
    }
    if (shows == null || !shows.equals(face.shows)) {
      face.shows = shows;
      Arrays.fill(face.pixels, 0);
      paint(face.image.createGraphics(), pixels, paint);
    }
    if (screen == null) {
      Graphics2D direct = direct(left, top, wide, high);
      direct.drawImage(face.image, 0, 0, null);
      direct.dispose();
      return;
    }
    screen.card(name, face.pixels, left, top, wide, high);
  }

  /** A way to draw on a part of a JAVA2D canvas, in its real pixels. */
  private Graphics2D direct(int left, int top, int wide, int high) {
    Graphics2D direct = (Graphics2D) ((Graphics2D) g.getNative()).create();
    direct.setTransform(AffineTransform.getTranslateInstance(left, top));
    direct.setClip(0, 0, wide, high);
    direct.setComposite(AlphaComposite.SrcOver);
    return direct;
  }

  private static void paint(Graphics2D target, float pixels, Consumer<CardPainter> paint) {
    target.scale(pixels, pixels);
    paint.accept(new CardPainter(target));
    target.dispose();
  }
}
