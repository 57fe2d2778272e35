package fieldbook.internal.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.host.carry.ListAlignment;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A file as the editor holds it: text whose lines end in newlines. Written back, each character
 * that was not edited has its old bytes, whatever the file's line ends or its encoding.
 */
final class FileText {
  /** A line or a character as it is shown, and as the file has it: one char for each byte. */
  private record Part(String shown, String raw) {}

  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]*(?:\\r\\n|\\r|\\n)|[^\\r\\n]+");

  /** The two, three or four bytes of a character in UTF-8; a line's end; or any one byte. */
  private static final Pattern CHARACTER =
      Pattern.compile(
          "(?s)[\\xC2-\\xDF][\\x80-\\xBF]|[\\xE0-\\xEF][\\x80-\\xBF]{2}|[\\xF0-\\xF4][\\x80-\\xBF]{3}|\\r\\n|.");

  private final byte[] bytes;
  private final String mark;
  private final List<Part> lines;

  /** A new line ends as the file's first does. */
  private final String lineEnd;

  FileText(byte[] bytes) {
    this.bytes = bytes.clone();
    String raw = new String(bytes, ISO_8859_1);
    mark = raw.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    lines =
        split(LINE, raw.substring(mark.length())).stream()
            .map(line -> new Part(String.join("", shown(characters(line))), line))
            .toList();
    String first = lines.isEmpty() ? "" : lines.get(0).raw();
    lineEnd = first.endsWith("\r\n") ? "\r\n" : first.endsWith("\r") ? "\r" : "\n";
  }

  private static List<String> split(Pattern part, String text) {
    return part.matcher(text).results().map(MatchResult::group).toList();
  }

  private static List<Part> characters(String raw) {
    return split(CHARACTER, raw).stream().map(one -> new Part(decode(one), one)).toList();
  }

  private static String decode(String raw) {
    int character = new String(raw.getBytes(ISO_8859_1), UTF_8).codePointAt(0);
    return character == '\r' ? "\n" : Character.toString(character);
  }

  private static List<String> shown(List<Part> parts) {
    return parts.stream().map(Part::shown).toList();
  }

  String text() {
    return String.join("", shown(lines));
  }

  byte[] bytes() {
    return bytes.clone();
  }

  /** The file's bytes for an edited text. Whole lines are matched first, and then characters. */
  byte[] encode(String text) {
    List<String> edited = split(LINE, text);
    int[] places = ListAlignment.inOrder(shown(lines), edited);
    StringBuilder raw = new StringBuilder(mark);
    StringBuilder changed = new StringBuilder();
    int next = 0;
    for (int old = 0; old < places.length; old++) {
      if (places[old] == ListAlignment.GONE) {
        changed.append(lines.get(old).raw());
      } else {
        raw.append(encodeChange(changed.toString(), edited.subList(next, places[old])));
        raw.append(lines.get(old).raw());
        changed.setLength(0);
        next = places[old] + 1;
      }
    }
    raw.append(encodeChange(changed.toString(), edited.subList(next, edited.size())));
    return raw.toString().getBytes(ISO_8859_1);
  }

  /** Encodes the lines that stand where some raw ones stood. */
  private String encodeChange(String before, List<String> after) {
    List<String> typed = String.join("", after).codePoints().mapToObj(Character::toString).toList();
    String[] raw = typed.stream().map(this::encodeAnew).toArray(String[]::new);
    List<Part> old = characters(before);
    // Matching is slow, and makes no difference to a change in clean UTF-8.
    if (!old.stream().allMatch(one -> one.raw().equals(encodeAnew(one.shown())))) {
      int[] places = ListAlignment.inOrder(shown(old), typed);
      for (int i = 0; i < places.length; i++) {
        if (places[i] != ListAlignment.GONE) {
          raw[places[i]] = old.get(i).raw();
        }
      }
    }
    return String.join("", raw);
  }

  private String encodeAnew(String character) {
    return character.equals("\n") ? lineEnd : new String(character.getBytes(UTF_8), ISO_8859_1);
  }
}
