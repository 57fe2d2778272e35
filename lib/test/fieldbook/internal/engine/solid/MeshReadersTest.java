package fieldbook.internal.engine.solid;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.internal.engine.base.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded properties of the OBJ and STL readers. */
class MeshReadersTest {
  private static final List<String> JUNK =
      List.of(" ", "\n", "-", "/", "0", "99", "1e39", "NaN", ",", "\\", "f ", "v ", "vertex ", "é");

  private final Random random = new Random(21);

  /** An outline in the plane, anticlockwise, drawn out to a depth along one of the axes. */
  private record Prism(List<float[]> outline, float depth, int axis) {
    /** By the shoelace formula. */
    double endArea() {
      double sum = 0;
      for (int i = 0; i < outline.size(); i++) {
        float[] a = outline.get(i);
        float[] b = outline.get((i + 1) % outline.size());
        sum += (double) a[0] * b[1] - (double) a[1] * b[0];
      }
      return sum / 2;
    }

    double area() {
      double perimeter = 0;
      for (int i = 0; i < outline.size(); i++) {
        float[] a = outline.get(i);
        float[] b = outline.get((i + 1) % outline.size());
        perimeter += Math.hypot(a[0] - b[0], a[1] - b[1]);
      }
      return 2 * endArea() + perimeter * depth;
    }

    float[] vertex(int n) {
      float[] flat = outline.get(n % outline.size());
      float[] place = new float[3];
      place[(axis + 1) % 3] = flat[0];
      place[(axis + 2) % 3] = flat[1];
      place[axis] = n < outline.size() ? 0 : depth;
      return place;
    }

    List<List<Integer>> faces() {
      int n = outline.size();
      List<List<Integer>> faces = new ArrayList<>();
      faces.add(IntStream.range(0, n).mapToObj(i -> n - 1 - i).toList());
      faces.add(IntStream.range(n, 2 * n).boxed().toList());
      for (int i = 0; i < n; i++) {
        faces.add(List.of(i, (i + 1) % n, n + (i + 1) % n, n + i));
      }
      return faces;
    }
  }

  /**
   * A jagged star; a skyline, many of whose corners lie in line; or a frame cut open at a corner.
   */
  private Prism prism() {
    List<float[]> outline = new ArrayList<>();
    int count = random.nextInt(4, 14);
    int kind = random.nextInt(5);
    if (kind < 2) {
      for (int i = 0; i < count; i++) {
        double angle = 2 * Math.PI * i / count;
        double radius = random.nextDouble(0.2, 3);
        outline.add(
            new float[] {(float) (radius * Math.cos(angle)), (float) (radius * Math.sin(angle))});
      }
    } else if (kind < 4) {
      IntStream.rangeClosed(0, count).forEach(x -> outline.add(new float[] {x, 0}));
      for (int x = count; x > 0; x--) {
        float height = random.nextInt(1, 4);
        outline.addAll(List.of(new float[] {x, height}, new float[] {x - 1, height}));
      }
    } else {
      int[] frame = {0, 0, 5, 0, 5, 5, 0, 5, 0, 0, 1, 1, 1, 3, 4, 3, 4, 1, 1, 1};
      IntStream.range(0, 10)
          .forEach(i -> outline.add(new float[] {frame[2 * i], frame[2 * i + 1]}));
    }
    Collections.rotate(outline, random.nextInt(outline.size()));
    return new Prism(outline, random.nextFloat(0.5f, 2), random.nextInt(3));
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String numbers(float... values) {
    StringBuilder text = new StringBuilder();
    for (float value : values) {
      text.append(oneOf(" ", "\t", "   "))
          .append(String.format(Locale.ROOT, oneOf("%s", "%.9e", "%+.9E"), value));
    }
    return text.toString();
  }

  private byte[] saved(String text) {
    return (oneOf("", "\uFEFF") + text.replace("\n", oneOf("\n", "\r\n", "\r", " \n\n")))
        .getBytes(random.nextInt(5) == 0 ? UTF_16 : UTF_8);
  }

  private byte[] obj(Prism prism) {
    StringBuilder text = new StringBuilder("# é\nmtllib a.mtl\no thing\nvn 0 0 1\nvt 0 0\n");
    int count = 2 * prism.outline().size();
    for (int n = 0; n < count; n++) {
      text.append("v").append(numbers(prism.vertex(n))).append(oneOf("\n", " 1 0 0\n", " # a\n"));
    }
    for (List<Integer> face : prism.faces()) {
      text.append("f");
      for (int corner : face) {
        text.append(" ")
            .append(random.nextBoolean() ? corner + 1 : corner - count)
            .append(oneOf("", "/1", "//1", "/1/1"));
      }
      text.append(oneOf("\n", "\ns off\n", "\ng side\n"));
    }
    return saved(text.toString());
  }

  private byte[] stl(List<Point3> corners) {
    if (random.nextBoolean()) {
      ByteBuffer file = ByteBuffer.allocate(84 + corners.size() / 3 * 50);
      file.order(ByteOrder.LITTLE_ENDIAN).put(oneOf("solid binary", "").getBytes(UTF_8));
      file.putInt(80, corners.size() / 3);
      for (int n = 0; n < corners.size(); n++) {
        Point3 p = corners.get(n);
        file.position(96 + n / 3 * 50 + n % 3 * 12).putFloat(p.x()).putFloat(p.y()).putFloat(p.z());
      }
      byte[] bytes = new byte[file.capacity()];
      file.get(0, bytes);
      return bytes;
    }
    StringBuilder text = new StringBuilder("solid a thing\n");
    for (int n = 0; n < corners.size(); n++) {
      Point3 p = corners.get(n);
      text.append(n % 3 == 0 ? "facet normal 0 0 0\n outer loop\n" : "")
          .append(oneOf("vertex", "  VERTEX"))
          .append(numbers(p.x(), p.y(), p.z()))
          .append(n % 3 == 2 ? "\n endloop\nendfacet\n" : "\n");
    }
    return saved(text + "endsolid");
  }

  /** A triangle outside the outline would add to the area, though another cancelled its volume. */
  @Test
  void anObjHasItsPrismsAreaAndVolume() {
    for (int round = 0; round < 250; round++) {
      Prism prism = prism();
      List<Point3> corners = MeshReader.fromObj(obj(prism));
      double area = 0;
      double volume = 0;
      for (int n = 0; n < corners.size(); n += 3) {
        Point3 a = corners.get(n);
        Point3 b = corners.get(n + 1);
        Point3 c = corners.get(n + 2);
        double x = (b.y() - a.y()) * (c.z() - a.z()) - (b.z() - a.z()) * (c.y() - a.y());
        double y = (b.z() - a.z()) * (c.x() - a.x()) - (b.x() - a.x()) * (c.z() - a.z());
        double z = (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
        area += Math.sqrt(x * x + y * y + z * z) / 2;
        volume += (x * a.x() + y * a.y() + z * a.z()) / 6;
      }
      assertThat(area).as("round " + round).isCloseTo(prism.area(), withinPercentage(0.01));
      assertThat(volume).isCloseTo(prism.endArea() * prism.depth(), withinPercentage(0.01));
    }
  }

  @Test
  void aLineThatEndsInABackslashGoesOn() {
    String vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    assertThat(MeshReader.fromObj((vertices + "f 1 \\\n2 3").getBytes(UTF_8)))
        .containsExactly(new Point3(0, 0, 0), new Point3(1, 0, 0), new Point3(0, 1, 0));
  }

  @Test
  void anStlGivesBackExactlyItsCorners() {
    for (int round = 0; round < 300; round++) {
      List<Point3> corners = new ArrayList<>();
      for (int n = 3 * random.nextInt(1, 20); n > 0; n--) {
        float size = (float) Math.pow(10, random.nextInt(-6, 7));
        corners.add(new Point3(size * random.nextFloat(), -size, random.nextInt(9)));
      }
      assertThat(MeshReader.fromStl(stl(corners))).isEqualTo(corners);
    }
  }

  private byte[] damaged(byte[] file) {
    int at = random.nextInt(file.length);
    if (random.nextInt(4) == 0) {
      return Arrays.copyOf(file, at);
    }
    byte[] junk = JUNK.get(random.nextInt(JUNK.size())).getBytes(UTF_8);
    if (random.nextBoolean()) {
      random.nextBytes(junk);
    }
    byte[] copy = file.clone();
    System.arraycopy(junk, 0, copy, at, Math.min(junk.length, file.length - at));
    return copy;
  }

  /** Some damage leaves a valid file. Writing a file is slow, so each is damaged in many ways. */
  @Test
  void damageGivesAMessageAndNeverATrace() {
    int refused = 0;
    byte[] obj = {};
    byte[] stl = {};
    for (int round = 0; round < 1200; round++) {
      if (round % 20 == 0) {
        obj = obj(prism());
        stl = stl(MeshReader.fromObj(obj));
      }
      try {
        List<Point3> corners =
            round % 2 == 0 ? MeshReader.fromObj(damaged(obj)) : MeshReader.fromStl(damaged(stl));
        assertThat(corners.size() % 3).isZero();
        assertThat(corners).allMatch(p -> Float.isFinite(p.x() + p.y() + p.z()));
        if (round < 3) {
          assertThat(MeshShape.of(corners, false).at(5, 5, 5)).isNegative();
        }
      } catch (BadInput e) {
        assertThat(e.getMessage()).hasSizeBetween(10, 250).doesNotContain("Exception", "\n");
        refused++;
      }
    }
    assertThat(refused).isBetween(200, 1160);
  }
}
