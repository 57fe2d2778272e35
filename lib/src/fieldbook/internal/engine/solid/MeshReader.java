package fieldbook.internal.engine.solid;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.mesh.PrintableMesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the triangles of an STL or an OBJ, as three corners each. */
final class MeshReader {
  private static final int MOST = 2_000_000;
  private static final int STL_HEADER = 84;
  private static final int STL_RECORD = 50;

  private MeshReader() {}

  /** A binary file's header may begin with "solid" too, so its length tells the two kinds apart. */
  static List<Point3> fromStl(byte[] bytes) {
    ByteBuffer binary = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    long count =
        bytes.length < STL_HEADER ? -1 : Integer.toUnsignedLong(binary.getInt(STL_HEADER - 4));
    long spare = bytes.length - STL_HEADER - STL_RECORD * count;
    List<Point3> corners = new ArrayList<>();
    if (count >= 0 && spare >= 0 && spare < STL_RECORD) {
      Limits.check("the number of its triangles", (double) count, 0, MOST);
      for (int n = 0; n < 3 * count; n++) {
        int at = STL_HEADER + n / 3 * STL_RECORD + 12 * (1 + n % 3);
        corners.add(corner(binary.getFloat(at), binary.getFloat(at + 4), binary.getFloat(at + 8)));
      }
      return withYUp(corners, bytes);
    }
    boolean[] ended = {false};
    eachLine(
        bytes,
        words -> {
          // A file can hold several solids, and each must end.
          ended[0] =
              words[0].equalsIgnoreCase("endsolid")
                  || (ended[0] && !words[0].equalsIgnoreCase("solid"));
          if (words[0].equalsIgnoreCase("vertex")) {
            Limits.check("the number of its triangles", corners.size() / 3.0, 0, MOST);
            corners.add(corner(words));
          }
        });
    if (!ended[0] || corners.size() % 3 != 0) {
      throw new BadInput("it is cut short, or it is not an STL file");
    }
    return corners;
  }

  static List<Point3> fromObj(byte[] bytes) {
    List<Point3> vertices = new ArrayList<>();
    List<Point3> corners = new ArrayList<>();
    eachLine(
        bytes,
        words -> {
          if (words[0].equals("v")) {
            vertices.add(corner(words));
          } else if (words[0].equals("f")) {
            if (words.length < 4) {
              throw new BadInput("a face needs three corners");
            }
            Limits.check(
                "the number of its triangles", corners.size() / 3.0 + words.length - 3, 0, MOST);
            EarClipper.triangulate(
                Arrays.stream(words).skip(1).map(word -> vertex(word, vertices)).toList(), corners);
          }
        });
    return withYUp(corners, bytes);
  }

  /** Undoes the quarter turn that a file of ours was given for the printer. */
  private static List<Point3> withYUp(List<Point3> corners, byte[] file) {
    String title = new String(file, 0, Math.min(file.length, STL_HEADER), UTF_8);
    if (title.contains(PrintableMesh.TITLE)) {
      corners.replaceAll(corner -> corner(corner.x(), corner.z(), -corner.y()));
    }
    return corners;
  }

  /** Vertices are counted from 1, or back from the latest. */
  private static Point3 vertex(String word, List<Point3> vertices) {
    double number = Words.parse("a vertex's number", word.split("/", 2)[0]);
    double index = number < 0 ? vertices.size() + number : number - 1;
    if (index < 0 || index >= vertices.size() || index != Math.rint(index)) {
      throw new BadInput("there is no vertex " + Words.number(number));
    }
    return vertices.get((int) index);
  }

  private static void eachLine(byte[] bytes, Consumer<String[]> reader) {
    Pattern gaps = Pattern.compile("\\s+");
    Iterator<String> lines = text(bytes).lines().iterator();
    StringBuilder statement = new StringBuilder();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next().split("#", 2)[0].strip();
      // A backslash at the end of a line joins the next line to it.
      if (line.endsWith("\\") && lines.hasNext()) {
        statement.append(line, 0, line.length() - 1).append(' ');
        continue;
      }
      try {
        reader.accept(gaps.split(statement.append(line).toString().strip(), -1));
        statement.setLength(0);
      } catch (BadInput e) {
        throw new BadInput("line " + number + ": " + e.getMessage(), e);
      }
    }
  }

  /** Notepad and PowerShell can save text as UTF-16, which starts with one of two marks. */
  private static String text(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 255) << 8 | (bytes[1] & 255);
    return new String(bytes, mark == 0xfeff || mark == 0xfffe ? UTF_16 : UTF_8)
        .replace("\uFEFF", "");
  }

  private static Point3 corner(String[] words) {
    if (words.length < 4) {
      throw new BadInput("a vertex needs three numbers");
    }
    return corner(
        (float) Words.parse("x", words[1]),
        (float) Words.parse("y", words[2]),
        (float) Words.parse("z", words[3]));
  }

  /** Adding 0 turns -0 into 0, so that the two are one corner. */
  private static Point3 corner(float x, float y, float z) {
    if (!Float.isFinite(x + y + z)) {
      throw new BadInput("it is damaged: the position of a corner is not a proper number");
    }
    return new Point3(x + 0f, y + 0f, z + 0f);
  }
}
