package fieldbook.internal.controls.panel;

import fieldbook.internal.output.gl.ScreenPass;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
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

  /** The colour round a picture that does not fill the window. */
  private static final int GROUND = 0xff1d1c2e;

  public final CleanCanvas clean;

  /** The window's canvas, and the sketch's. They differ only in a lesson. */
  private final PGraphics g;

  private final PGraphics picture;
  private final @Nullable ScreenPass screen;
  private final boolean projector;
  private final Map<String, Face> faces;
  private final float zoom;

  /** {@code screen} is null for JAVA2D. */
  public Cards(PGraphics g, @Nullable ScreenPass screen, boolean projector) {
    this(g, g, screen, projector);
  }

  /** The same for a sketch that draws on a {@code picture} of its own. */
  public Cards(PGraphics g, PGraphics picture, @Nullable ScreenPass screen, boolean projector) {
    this.g = g;
    this.picture = picture;
    this.screen = screen;
    this.projector = projector;
    clean = new CleanCanvas(picture, screen);
    faces = new HashMap<>();
    zoom = 1;
  }

  private Cards(Cards other, PGraphics g, float zoom) {
    this.g = g;
    this.zoom = zoom;
    picture = other.picture;
    screen = other.screen;
    projector = other.projector;
    clean = other.clean;
    faces = other.faces;
  }

  /** The same cards, with units that are so many times as large. */
  public Cards zoomed(float factor) {
    return new Cards(this, g, zoom * factor);
  }

  /** Cards that become part of the sketch's picture. */
  public Cards inPicture() {
    return new Cards(this, picture, zoom);
  }

  public boolean drawsOn(PGraphics graphics) {
    return g == graphics || picture == graphics;
  }

  /** The window's pixels in one unit. */
  public float scale() {
    return zoom * scale(g.width, g.height, projector);
  }

  /** On a projector, text keeps its share of the screen, however many pixels that has. */
  public static float scale(int width, int height, boolean projector) {
    return projector
        ? Math.max(1, Math.min(width / 760f, height / 540f))
        : Math.max(1, Math.min(width / 1920f, height / 1080f));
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

  /** Draws a card so that its back fills a room. */
  public void draw(Card card, Room room) {
    if (!room.isEmpty()) {
      float smaller = card.zoomIn(room);
      card(
          card.name(),
          card.shows(),
          room.left(),
          room.top(),
          room.width(),
          room.height(),
          ink -> card.paint().accept(ink.zoomed(smaller)));
    }
  }

  /** Shows the whole of the sketch's picture in a room, and clears the rest of the window. */
  public void framePicture(Room room) {
    Room real = room.times(scale() * density(g));
    Rectangle area =
        new Rectangle(
            Math.round(real.left()),
            Math.round(real.top()),
            Math.round(real.width()),
            Math.round(real.height()));
    if (picture == g) {
      clean.cover(new Rectangle(g.pixelWidth, g.pixelHeight));
    } else {
      g.beginDraw(); // After a resize, this makes the window's new image.
    }
    if (screen != null) {
      screen.shrink(area, GROUND, CardPainter.HOVER);
      return;
    }
    BufferedImage source = (BufferedImage) picture.image;
    // A pixel is mixed from only four, so below half the size thin lines would break up.
    boolean halved = 2 * area.width < source.getWidth() && !area.isEmpty();
    if (halved || picture == g) {
      source = resized(source, halved ? 2 : 1);
    }
    Graphics2D direct = direct(0, 0, g.pixelWidth, g.pixelHeight);
    direct.setColor(new Color(GROUND));
    direct.fillRect(0, 0, g.pixelWidth, g.pixelHeight);
    stretch(source, direct, area);
    direct.setColor(new Color(area.isEmpty() ? GROUND : CardPainter.HOVER));
    direct.drawRect(area.x - 1, area.y - 1, area.width + 1, area.height + 1);
    direct.dispose();
  }

  private static BufferedImage resized(BufferedImage source, int divisor) {
    Rectangle size =
        new Rectangle(
            Math.max(1, source.getWidth() / divisor), Math.max(1, source.getHeight() / divisor));
    BufferedImage copy = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D target = copy.createGraphics();
    stretch(source, target, size);
    target.dispose();
    return copy;
  }

  private static void stretch(BufferedImage source, Graphics2D target, Rectangle area) {
    target.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    target.drawImage(source, area.x, area.y, area.width, area.height, null);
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
    if (picture == g) {
      clean.cover(new Rectangle(left, top, wide, high));
    }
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
