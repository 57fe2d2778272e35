package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Mesh;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What someone should know of a mesh before they print it. */
public record PrintReport(PrintableMesh print, BedContact bed, List<ThinWall> thinWalls) {
  private static final int MOST_WALLS_NAMED = 3;

  /** A print is likely to come loose if less than this share of what it covers is on the bed. */
  private static final double LITTLE_CONTACT = 0.1;

  public static PrintReport of(PrintableMesh print) {
    Mesh mesh = print.mesh();
    float[] corners = new float[9 * mesh.triangleCount()];
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      corners[3 * at] = mesh.x[mesh.corners[at]];
      corners[3 * at + 1] = mesh.y[mesh.corners[at]];
      corners[3 * at + 2] = mesh.z[mesh.corners[at]];
    }
    TriangleTree tree = new TriangleTree(corners);
    return new PrintReport(
        print, BedContact.of(tree, mesh.bounds()), ThinWall.find(tree, mesh.area()));
  }

  /** In whole sentences, after a line of figures. */
  public String text() {
    return print.summary() + ". " + onTheBed() + walls();
  }

  private String onTheBed() {
    String touching = area(bed.touching()) + " touches the bed";
    if (bed.touching() > 0.9 * bed.covered()) {
      return touching + ".";
    }
    return touching
        + ", of the "
        + area(bed.covered())
        + " that it covers"
        + (bed.touching() < LITTLE_CONTACT * bed.covered()
            ? "; it may need supports or a flatter base."
            : ".");
  }

  private static String area(double area) {
    return (area < 10 ? Words.number(area, 2) : Words.count(Math.round(area))) + " mm²";
  }

  private String walls() {
    if (thinWalls.isEmpty()) {
      return "";
    }
    return (thinWalls.size() == 1
            ? " A wall is"
            : " " + Words.count(thinWalls.size()) + " walls are")
        + " under "
        + Words.number(ThinWall.THINNEST)
        + " mm thick, and may not print: "
        + thinWalls.stream()
            .limit(MOST_WALLS_NAMED)
            .map(PrintReport::describe)
            .collect(Collectors.joining("; "))
        + (thinWalls.size() > MOST_WALLS_NAMED ? "; and others." : ".");
  }

  private static String describe(ThinWall wall) {
    return Words.number(wall.thickness(), 2)
        + " mm near ("
        + coordinates(wall.place()).stream().map(Words::number).collect(Collectors.joining(", "))
        + ")";
  }

  private static List<Double> coordinates(Vec3 place) {
    return Stream.of(place.x(), place.y(), place.z())
        .map(value -> Math.rint(10 * value) / 10 + 0.0)
        .toList();
  }

  /** The same as numbers, under the names that --stats prints. */
  public Map<String, Object> figures() {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("size", print.size());
    figures.put("triangles", print.mesh().triangleCount());
    figures.put("vertices", print.mesh().vertexCount());
    figures.put("cavities", print.cavities());
    figures.put("crumbs", print.crumbs());
    figures.put("parts", print.parts());
    figures.put("bedArea", Words.round(bed.touching(), 5));
    figures.put("thinWalls", thinWalls.stream().map(PrintReport::figuresOf).toList());
    return figures;
  }

  private static Map<String, Object> figuresOf(ThinWall wall) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("thickness", Words.round(wall.thickness(), 3));
    figures.put("area", Words.round(wall.area(), 3));
    figures.put("near", coordinates(wall.place()));
    return figures;
  }
}
