package fieldbook.internal.engine.solid;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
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
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Turns words, pictures and drawings into flat distance maps, by the outline of what is dark in
 * them.
 */
public final class Outlines {
  /** The samples along a map's longer side, and the pixels along that of what is drawn for it. */
  private static final int SAMPLES = 640;

  private static final int PIXELS = 1280;
  private static final int LONGEST_TEXT = 200;

  private Outlines() {}

  public static Font font() {
    return DistanceMapCache.keep(
        List.of("font"), Font.class, () -> Assets.font("Inter-SemiBold.otf"));
  }

  public static DistanceMap text(String words, Font font) {
    Limits.check("the number of letters", words.length(), 0, LONGEST_TEXT);
    return DistanceMapCache.keep(
        List.of(words, font),
        DistanceMap.class,
        () -> dark(drawn(words, font), "the font has no letter of " + Words.quote(words)));
  }

  private static Picture drawn(String words, Font font) {
    Path2D all = Lettering.outline(words, font);
    Rectangle2D box = all.getBounds2D();
    double zoom = PIXELS / Math.max(1, Math.max(box.getWidth(), box.getHeight()));
    return paint(
        box.getWidth() * zoom,
        box.getHeight() * zoom,
        g -> {
          g.scale(zoom, zoom);
          g.translate(-box.getX(), -box.getY());
          g.fill(all);
        });
  }

  private static Picture paint(double width, double height, Consumer<Graphics2D> drawing) {
    Picture picture = new Picture((int) width + 2, (int) height + 2);
    Arrays.fill(picture.pixels(), 0xffffffff);
    Graphics2D g = Photos.view(picture).createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setColor(Color.BLACK);
    drawing.accept(g);
    g.dispose();
    return picture;
  }

  /** Whatever it paints in any colour but white. Nothing outside the file is read. */
  static DistanceMap svg(byte[] bytes) {
    java.util.logging.Logger log = java.util.logging.Logger.getLogger("com.github.weisj.jsvg");
    log.setLevel(java.util.logging.Level.OFF); // It would print a stack trace for a damaged file.
    SVGDocument drawing =
        new SVGLoader().load(new ByteArrayInputStream(bytes), null, LoaderContext.createDefault());
    if (drawing == null || !(drawing.size().width > 0 && drawing.size().height > 0)) {
      throw new BadInput("it is damaged, or no SVG");
    }
    float zoom = PIXELS / Math.max(drawing.size().width, drawing.size().height);
    ViewBox page = new ViewBox(drawing.size().width * zoom, drawing.size().height * zoom);
    Picture picture = paint(page.width, page.height, g -> drawing.render(null, g, page));
    for (int i = 0; i < picture.pixels().length; i++) {
      int color = picture.pixels()[i];
      float grey = Math.min(Colors.red(color), Math.min(Colors.green(color), Colors.blue(color)));
      picture.pixels()[i] = Colors.of(2 * grey - 1, 2 * grey - 1, 2 * grey - 1);
    }
    log.setLevel(null);
    return dark(picture, "it paints nothing but white");
  }

  public static DistanceMap dark(Picture picture) {
    return DistanceMapCache.keep(
        List.of(picture.width(), IntBuffer.wrap(picture.pixels().clone())),
        DistanceMap.class,
        () -> dark(picture, "the picture has no dark part"));
  }

  private static DistanceMap dark(Picture picture, String ifEmpty) {
    Field darkness = (x, y, z) -> darkness(picture, (int) x, (int) y);
    MarchingSquares squares = new MarchingSquares();
    squares.sample(darkness, picture.width() + 1, picture.height() + 1, 1);
    Contours lines = squares.trace(0.5f, new Contours());
    if (lines.lineCount() == 0) {
      throw new BadInput(ifEmpty);
    }
    Rectangle2D box = new Rectangle2D.Float(lines.x(0), lines.y(0), 0, 0);
    IntStream.range(0, lines.end(lines.lineCount() - 1))
        .forEach(point -> box.add(lines.x(point), lines.y(point)));
    float unit = DistanceMap.SIZE / (float) Math.max(box.getWidth(), box.getHeight());
    // A flat map is cheap, so it gets room for a wide blend.
    float room = 0.4f;
    DistanceMap map =
        new DistanceMap(
            unit * (float) box.getWidth(),
            unit * (float) box.getHeight(),
            Float.NaN,
            room,
            DistanceMap.SIZE / SAMPLES);
    DistanceTransform nearest = new DistanceTransform(map);
    IntFunction<Point3> spot =
        point ->
            new Point3(
                unit * (float) (lines.x(point) - box.getCenterX()),
                unit * (float) (box.getCenterY() - lines.y(point)),
                0);
    Path2D.Float outline = new Path2D.Float(Path2D.WIND_EVEN_ODD);
    for (int line = 0; line < lines.lineCount(); line++) {
      Point3 from = spot.apply(lines.end(line) - 1);
      outline.moveTo(map.index(from.x(), map.columns) + 0.5, map.index(from.y(), map.rows) + 0.5);
      for (int point = lines.start(line); point < lines.end(line); point++) {
        Point3 to = spot.apply(point);
        nearest.add(from, to, to);
        outline.lineTo(map.index(to.x(), map.columns) + 0.5, map.index(to.y(), map.rows) + 0.5);
        from = to;
      }
    }
    int[] filled =
        paint(
                map.columns - 2,
                map.rows - 2,
                g -> {
                  g.setRenderingHint(
                      RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
                  g.fill(outline);
                })
            .pixels();
    nearest.finish(at -> (filled[at] & 255) < 128);
    return map.finish();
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
