package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.LineDrawing;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** A drawing as SVG elements, in the order drawn. */
public final class Svg implements LineDrawing.Plotter {
  private static final int MOST_ELEMENTS = 3_000_000;
  private static final String NAMESPACE = "http://www.w3.org/2000/svg";
  private static final String XLINK = "http://www.w3.org/1999/xlink";
  private static final String INKSCAPE = "http://www.inkscape.org/namespaces/inkscape";

  /** Programs that read only SVG 1.1, as Illustrator and many cutters do, know no plain href. */
  private static final String HREF = "xlink:href";

  /** Attributes are names and values in turn. */
  private record Element(String name, List<String> attributes, Group group) {}

  /** What neighbouring elements share. Plotters' programs take each named group as a layer. */
  private record Group(String layer, List<String> attributes) {}

  private static final Group NONE = new Group("", List.of());

  private final List<Element> elements = new ArrayList<>();
  private final Map<String, String> clips = new LinkedHashMap<>();
  private final Map<List<String>, String> images = new LinkedHashMap<>();
  private Group group = NONE;

  public void clear() {
    elements.clear();
    clips.clear();
    images.clear();
  }

  @Override
  public void layer(String name, int color, float width) {
    group =
        new Group(
            name,
            width == 0
                ? paint("fill", color)
                : pen(
                    color, new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)));
  }

  @Override
  public void add(java.awt.Shape shape) {
    add(shape, List.of());
  }

  /** Ends any layer. What follows is cut to a shape on the page, if one is given. */
  public void clip(java.awt.@Nullable Shape shape) {
    group =
        shape == null
            ? NONE
            : new Group(
                "",
                List.of(
                    "clip-path",
                    "url(#"
                        + clips.computeIfAbsent(data(shape), any -> "clip" + clips.size())
                        + ")"));
  }

  public void add(java.awt.Shape shape, List<String> style) {
    List<String> attributes = new ArrayList<>(style);
    if (shape instanceof java.awt.geom.Ellipse2D oval
        && oval.getWidth() == oval.getHeight()
        && oval.getWidth() > 0) {
      attributes.addAll(
          List.of(
              "cx",
              number(oval.getCenterX()),
              "cy",
              number(oval.getCenterY()),
              "r",
              number(oval.getWidth() / 2)));
      append("circle", attributes);
    } else if (shape instanceof Rectangle2D box && !box.isEmpty()) {
      attributes.addAll(
          List.of(
              "x",
              number(box.getX()),
              "y",
              number(box.getY()),
              "width",
              number(box.getWidth()),
              "height",
              number(box.getHeight())));
      append("rect", attributes);
    } else {
      addPath(shape, attributes);
    }
  }

  private void addPath(java.awt.Shape shape, List<String> attributes) {
    String data = data(shape);
    if (!data.isEmpty()) {
      if (shape.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD) {
        attributes.addAll(List.of("fill-rule", "evenodd"));
      }
      attributes.addAll(List.of("d", data));
      append("path", attributes);
    }
  }

  /**
   * Places a picture, whose pixels are one unit wide before the transform. One that repeats is
   * stored once.
   */
  public void image(Picture picture, AffineTransform transform) {
    List<String> image =
        List.of(
            "width",
            number(picture.width()),
            "height",
            number(picture.height()),
            HREF,
            "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.encode(picture)));
    List<String> attributes = new ArrayList<>(transform(transform));
    attributes.addAll(
        List.of(HREF, "#" + images.computeIfAbsent(image, any -> "image" + images.size())));
    append("use", attributes);
  }

  private void append(String name, List<String> attributes) {
    Limits.check("the number of shapes in an SVG", elements.size() + 1, 0, MOST_ELEMENTS);
    Element element = new Element(name, attributes, group);
    Element last = elements.isEmpty() ? null : elements.get(elements.size() - 1);
    if (last != null && isOutlineOf(element, last)) {
      // A plotter draws every element, so a shape with a fill and a stroke must be just one.
      List<String> both = new ArrayList<>(last.attributes());
      both.addAll(only(attributes, key -> key.startsWith("stroke")));
      elements.set(elements.size() - 1, new Element(name, both, group));
    } else {
      elements.add(element);
    }
  }

  /** Under a blend mode they stay apart, since the stroke must then blend with its own fill. */
  private static boolean isOutlineOf(Element outline, Element filled) {
    Predicate<String> placing =
        key -> !key.equals("fill") && !key.equals("fill-opacity") && !key.startsWith("stroke");
    return outline.attributes().contains("stroke")
        && !outline.attributes().contains("style")
        && filled.attributes().contains("fill")
        && !filled.attributes().contains("stroke")
        && outline.group().equals(filled.group())
        && only(outline.attributes(), placing).equals(only(filled.attributes(), placing));
  }

  private static List<String> only(List<String> attributes, Predicate<String> named) {
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < attributes.size(); i += 2) {
      if (named.test(attributes.get(i))) {
        kept.addAll(attributes.subList(i, i + 2));
      }
    }
    return kept;
  }

  /** {@code what} is "fill" or "stroke". */
  public static List<String> paint(String what, int color) {
    return color >>> 24 == 255
        ? List.of(what, ColorText.format(color))
        : List.of(
            what,
            ColorText.format(color),
            what + "-opacity",
            Words.number((color >>> 24) / 255.0, 4));
  }

  public static List<String> pen(int color, BasicStroke stroke) {
    List<String> style = new ArrayList<>(paint("stroke", color));
    style.addAll(
        List.of(
            "fill",
            "none",
            "stroke-width",
            number(stroke.getLineWidth()),
            "stroke-linecap",
            List.of("butt", "round", "square").get(stroke.getEndCap()),
            "stroke-linejoin",
            List.of("miter", "round", "bevel").get(stroke.getLineJoin())));
    if (stroke.getLineJoin() == BasicStroke.JOIN_MITER) {
      style.addAll(List.of("stroke-miterlimit", number(stroke.getMiterLimit())));
    }
    return style;
  }

  public static List<String> transform(AffineTransform transform) {
    double[] matrix = new double[6];
    transform.getMatrix(matrix);
    return transform.isIdentity()
        ? List.of()
        : List.of(
            "transform",
            Arrays.stream(matrix)
                .mapToObj(Svg::number)
                .collect(Collectors.joining(" ", "matrix(", ")")));
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Words.number(value, 6) : "0";
  }

  private static String data(java.awt.Shape shape) {
    StringJoiner data = new StringJoiner(" ");
    double[] points = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(points);
      int count = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind);
      // Java passes over a point that is not finite, and so does this.
      if (Arrays.stream(points, 0, count).allMatch(Double::isFinite)
          && (data.length() > 0 || count > 0)) {
        data.add(
            (data.length() == 0 ? 'M' : "MLQCZ".charAt(kind))
                + Arrays.stream(points, 0, count)
                    .mapToObj(Svg::number)
                    .collect(Collectors.joining(" ")));
      }
    }
    return data.toString();
  }

  public void write(Path file, int width, int height) {
    AtomicFile.write(
        file,
        out -> {
          try {
            write(
                XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"),
                width,
                height);
          } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
          }
        });
  }

  private void write(XMLStreamWriter xml, int width, int height) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start(
        xml,
        "svg",
        List.of(
            "width",
            number(width),
            "height",
            number(height),
            "viewBox",
            "0 0 " + width + " " + height));
    xml.writeDefaultNamespace(NAMESPACE);
    xml.writeNamespace("xlink", XLINK);
    xml.writeNamespace("inkscape", INKSCAPE);
    if (!clips.isEmpty() || !images.isEmpty()) {
      writeDefinitions(xml);
    }
    Group open = NONE;
    int layers = 0;
    for (Element element : elements) {
      if (!element.group().equals(open)) {
        if (!open.equals(NONE)) {
          xml.writeEndElement();
        }
        open = element.group();
        if (!open.equals(NONE)) {
          start(xml, "g", open.attributes());
        }
        if (!open.layer().isEmpty()) {
          xml.writeAttribute("id", "layer" + ++layers + "-" + open.layer().replace(' ', '-'));
          xml.writeAttribute(INKSCAPE, "groupmode", "layer");
          xml.writeAttribute(INKSCAPE, "label", layers + " " + open.layer());
        }
      }
      start(xml, element.name(), element.attributes());
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.flush();
  }

  private void writeDefinitions(XMLStreamWriter xml) throws XMLStreamException {
    start(xml, "defs", List.of());
    for (Map.Entry<String, String> clip : clips.entrySet()) {
      start(xml, "clipPath", List.of("id", clip.getValue()));
      start(xml, "path", List.of("d", clip.getKey()));
      xml.writeEndElement();
      xml.writeEndElement();
    }
    for (Map.Entry<List<String>, String> image : images.entrySet()) {
      start(xml, "image", image.getKey());
      xml.writeAttribute("id", image.getValue());
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static void start(XMLStreamWriter xml, String name, List<String> attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
    for (int i = 0; i < attributes.size(); i += 2) {
      xml.writeAttribute(attributes.get(i), attributes.get(i + 1));
    }
  }
}
