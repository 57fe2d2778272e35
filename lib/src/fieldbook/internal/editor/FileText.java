package fieldbook.internal.editor;

import fieldbook.internal.host.carry.Alignment;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A file as the editor holds it: text whose lines end in newlines. Written back, each line that was
 * not edited has its old bytes, whatever its line end or its encoding.
 */
final class FileText {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]*(?:\\r\\n|\\r|\\n)|[^\\r\\n]+");

  private final byte[] bytes;
  private final String mark;

  /** Each line with its end, as one character for each byte. */
  private final List<String> rawLines;

  private final List<String> lines;

  FileText(byte[] bytes) {
    this.bytes = bytes.clone();
    String raw = new String(bytes, StandardCharsets.ISO_8859_1);
    mark = raw.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    rawLines = split(raw.substring(mark.length()));
    lines =
        rawLines.stream()
            .map(
                line ->
                    new String(line.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8))
            .map(line -> line.replaceFirst("\\r\\n?\\z", "\n"))
            .toList();
  }

  private static List<String> split(String text) {
    return LINE.matcher(text).results().map(MatchResult::group).toList();
  }

  String text() {
    return String.join("", lines);
  }

  byte[] bytes() {
    return bytes.clone();
  }

  /** The file's bytes for an edited text. A new line ends as the file's first does. */
  byte[] encode(String text) {
    String first = rawLines.isEmpty() ? "" : rawLines.get(0);
    String end = first.endsWith("\r\n") ? "\r\n" : first.endsWith("\r") ? "\r" : "\n";
    List<String> edited = split(text);
    String[] raw = new String[edited.size()];
    Arrays.setAll(
        raw,
        i ->
            new String(
                edited.get(i).replace("\n", end).getBytes(StandardCharsets.UTF_8),
                StandardCharsets.ISO_8859_1));
    int[] places = Alignment.inOrder(lines, edited);
    for (int old = 0; old < places.length; old++) {
      if (places[old] != Alignment.GONE) {
        raw[places[old]] = rawLines.get(old);
      }
    }
    return (mark + String.join("", raw)).getBytes(StandardCharsets.ISO_8859_1);
  }
}
