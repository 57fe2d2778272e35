package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a sketch's Java into the .pde that the Processing IDE would have it as. */
final class PdeWriter {
  private static final Pattern CLASS =
      Pattern.compile(
          "(?ms)^(?:public )?(?:final )?class \\S+ extends PApplet \\{\\n(.*)^\\}\\s*\\z");

  private PdeWriter() {}

  static String convert(String java) {
    Matcher parts = CLASS.matcher(java);
    if (!parts.find()) {
      throw new BadInput(
          "only a sketch that is one class, laid out like the bundled ones, can become a .pde; leave out --pde");
    }
    String head = java.substring(0, parts.start());
    String imports =
        head.lines()
            .filter(line -> line.startsWith("import ") && !line.contains("processing.core."))
            .map(line -> line + "\n")
            .collect(Collectors.joining());
    String comment = head.replaceAll("(?m)^(import|package) .*\\n", "").replace("<p>", "").strip();
    String body =
        parts
            .group(1)
            .replaceAll("(?ms)\\n?^  public static void main\\(.*?^  \\}\\n", "")
            .replaceAll("(?m)^ *@Override\\n", "")
            .replaceAll("(?m)^  (public )?", "");
    return comment + "\n\n" + imports + "\n" + body;
  }
}
