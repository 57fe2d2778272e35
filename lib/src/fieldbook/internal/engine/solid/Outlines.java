package fieldbook.internal.engine.solid;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.mesh.Contours;
import fieldbook.internal.engine.mesh.MarchingSquares;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the outlines of words, drawings and pictures. */
public final class Outlines {
  /** The pixels along the longer side of what is painted for a drawing. */
  private static final int PIXELS = 1280;

  private static final int LONGEST_TEXT = 200;

  /** An SVG's own pixel is a 96th of an inch. */
  private static final double MILLIMETRES_IN_A_PIXEL = 25.4 / 96;

  private static final Pattern METRIC_PAGE =
      Pattern.compile("<svg[^>]{0,2000}\\swidth\\s*=\\s*[\"'][\\d. ]+[cm]m");

  /** A drawing's outline is trusted if no more of its pixels than this are painted otherwise. */
  private static final int MOST_STRAY_PIXELS = 50;

  private Outlines() {}

  public static Font font() {
    return ShapeCache.keep(List.of("font"), Font.class, () -> Assets.font("Inter-SemiBold.otf"));
  }

  /**
   * Returns the outline of some words.
   *
   * @param height that of a capital H, or 0 to fit the words to the cube
   */
  public static StoredShape text(String words, Font font, float height) {
    Limits.check("the number of letters", words.length(), 0, LONGEST_TEXT);
    return ShapeCache.keep(
        List.of(words, font, height),
        StoredShape.class,
        () -> {
          // An Area joins any strokes and letters that overlap.
          Area letters = new Area(Lettering.outline(words, font));
          if (letters.isEmpty()) {
            throw new BadInput("the font has no letter of " + Words.quote(words));
          }
          double capital = Lettering.outline("H", font).getBounds2D().getHeight();
          return OutlineShape.of(letters, height / capital);
        });
  }

  /** Whatever it paints in any colour but white. Nothing outside the file is read. */
  static StoredShape svg(byte[] bytes, boolean trueSize) {
    Logger log = Logger.getLogger("com.github.weisj.jsvg");
    log.setLevel(Level.OFF); // It would print a stack trace for a damaged file.
    SVGDocument drawing = parse(bytes);
    if (drawing == null || !(drawing.size().width > 0 && drawing.size().height > 0)) {
      throw new BadInput("it is damaged, or no SVG");
    }
    float zoom = PIXELS / Math.max(drawing.size().width, drawing.size().height);
    ViewBox page = new ViewBox(drawing.size().width * zoom, drawing.size().height * zoom);
    Picture picture = new Picture((int) page.width + 2, (int) page.height + 2);
    SvgOutline output = new SvgOutline(blank(picture));
    drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, output, page);
    output.dispose();
    log.setLevel(null);
    for (int i = 0; i < picture.pixels().length; i++) {
      int color = picture.pixels()[i];
      float grey = Math.min(Colors.red(color), Math.min(Colors.green(color), Colors.blue(color)));
      picture.pixels()[i] = Colors.of(2 * grey - 1, 2 * grey - 1, 2 * grey - 1);
    }
    // A mask, a filter or an embedded picture has no outline. Then the pixels are traced instead.
    Area exact = output.painted();
    boolean trusted = exact != null && !exact.isEmpty() && looksLike(exact, picture);
    return OutlineShape.of(
        exact != null && trusted ? exact : traced(picture, "it paints nothing but white"),
        trueSize ? millimetresInAPixel(bytes) / zoom : 0);
  }

  /** The SVG library rounds its metric units, so a metric page is measured by the same rule. */
  private static double millimetresInAPixel(byte[] svg) {
    if (!METRIC_PAGE.matcher(new String(svg, UTF_8)).find()) {
      return MILLIMETRES_IN_A_PIXEL;
    }
    String ruler = "<svg xmlns='http://www.w3.org/2000/svg' width='1000mm' height='1mm'/>";
    return 1000.0 / Objects.requireNonNull(parse(ruler.getBytes(UTF_8))).size().width;
  }

  private static @Nullable SVGDocument parse(byte[] svg) {
    return new SVGLoader().load(new ByteArrayInputStream(svg), null, LoaderContext.createDefault());
  }

  /** Makes a picture white, and returns a way to paint on it in black. */
  private static Graphics2D blank(Picture picture) {
    Arrays.fill(picture.pixels(), 0xffffffff);
    Graphics2D g = Photos.view(picture).createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setColor(Color.BLACK);
    return g;
  }

  private static boolean looksLike(Shape outline, Picture painted) {
    Picture filled = new Picture(painted.width(), painted.height());
    Graphics2D g = blank(filled);
    g.fill(outline);
    g.dispose();
    long stray =
        IntStream.range(0, filled.pixels().length)
            .filter(
                i -> {
                  float own = Colors.red(filled.pixels()[i]);
                  float theirs = Colors.red(painted.pixels()[i]);
                  return (own == 0 && theirs > 0.6f) || (own == 1 && theirs < 0.4f);
                })
            .count();
    return stray <= MOST_STRAY_PIXELS;
  }

  public static StoredShape dark(Picture picture) {
    return ShapeCache.keep(
        List.of(picture.width(), IntBuffer.wrap(picture.pixels().clone())),
        StoredShape.class,
        () -> OutlineShape.of(traced(picture, "the picture has no dark part"), 0));
  }

  private static Shape traced(Picture picture, String ifEmpty) {
    Field darkness = (x, y, z) -> darkness(picture, (int) x, (int) y);
    MarchingSquares squares = new MarchingSquares();
    squares.sample(darkness, picture.width() + 1, picture.height() + 1, 1);
    Contours lines = squares.trace(0.5f, new Contours());
    if (lines.lineCount() == 0) {
      throw new BadInput(ifEmpty);
    }
    Path2D outline = new Path2D.Float(Path2D.WIND_EVEN_ODD);
    for (int line = 0; line < lines.lineCount(); line++) {
      outline.moveTo(lines.x(lines.start(line)), lines.y(lines.start(line)));
      for (int point = lines.start(line) + 1; point < lines.end(line); point++) {
        outline.lineTo(lines.x(point), lines.y(point));
      }
      outline.closePath();
    }
    return outline;
  }

  /** The picture lies one sample in, within a white border. */
  private static float darkness(Picture picture, int x, int y) {
    if (x < 1 || y < 1 || x > picture.width() || y > picture.height()) {
      return 0;
    }
    int color = picture.get(x - 1, y - 1);
    return 1
        - (0.3f * Colors.red(color) + 0.59f * Colors.green(color) + 0.11f * Colors.blue(color));
  }
}
