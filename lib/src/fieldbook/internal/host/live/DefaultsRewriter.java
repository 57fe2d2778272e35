package fieldbook.internal.host.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Rewrites the defaults in a source file's declarations, and no other byte. The file is handled as
 * Latin-1, in which each byte is one character, so its encoding and its line ends stay as they are.
 */
final class DefaultsRewriter {
  private static final String NUMBER =
      "(-?\\s*(?:\\d[\\d_]*\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?[fF]?)";

  private final boolean pde;
  private String text;

  DefaultsRewriter(byte[] source, boolean pde) {
    this.text = new String(source, ISO_8859_1);
    this.pde = pde;
  }

  byte[] bytes() {
    return text.getBytes(ISO_8859_1);
  }

  /** Returns false if the setting is not declared here once, with a literal for its default. */
  boolean keep(AbstractSetting<?> setting) {
    String name =
        "\\s*\\(\\s*"
            + Pattern.quote(new String(('"' + setting.name() + '"').getBytes(UTF_8), ISO_8859_1))
            + "\\s*,\\s*";
    String end = "\\s*\\)";
    if (setting instanceof NumberSetting param) {
      UnaryOperator<String> literal = old -> number(param, old);
      return param
          .defaultArgument()
          .map(argument -> replaceArgument(argument, literal))
          .orElseGet(() -> replace("param" + name + NUMBER + "\\s*[,)]", literal));
    } else if (setting instanceof ChoiceSetting<?> choice) {
      String call = "(?:choice|palette)" + name + "(?:\\w+\\s*\\.\\s*)+";
      String initially = "(?:\\s*\\.\\s*initially\\s*\\(\\s*\"(?:[^\"\\\\]|\\\\.)*\"\\s*\\))?";
      if (choice
              .constantName()
              .filter(constant -> Words.key(constant).equals(choice.text()))
              .isPresent()
          && replace(
              call + "([A-Z][A-Z0-9_]*" + end + initially + ")",
              old ->
                  old.replaceFirst(
                      "(?s)\\w+(\\s*\\)).*", choice.constantName().orElseThrow() + "$1"))) {
        return true;
      }
      // JSON's escapes are Java's too, so that any name stays text.
      String quoted = new String(Json.text(choice.text()).getBytes(UTF_8), ISO_8859_1);
      return replace(
          "(?:choice|palette)" + name + "(?:[^()]|\\([^()]*\\))*\\)(" + initially + ")",
          old -> ".initially(" + quoted + ")");
    } else if (setting instanceof ColorSetting) {
      return replace(
          "colou?r" + name + "(?:#|0[xX])(?:\\p{XDigit}{2})?(\\p{XDigit}{6})" + end,
          old -> setting.text().substring(1));
    }
    return replace("toggle" + name + "(true|false)" + end, old -> setting.text());
  }

  private String number(NumberSetting param, String old) {
    String digits = Words.number(param.getAsDouble());
    boolean needsSuffix = digits.contains(".") && (!pde || old.endsWith("f"));
    return needsSuffix ? digits + "f" : digits;
  }

  /**
   * Replaces the pattern's one group, where it follows a dot in code and not in a comment or a
   * string.
   */
  private boolean replace(String call, UnaryOperator<String> literal) {
    List<MatchResult> calls = find(call);
    if (calls.size() == 1) {
      text =
          text.substring(0, calls.get(0).start(1))
              + literal.apply(calls.get(0).group(1))
              + text.substring(calls.get(0).end(1));
    }
    return calls.size() == 1;
  }

  /** With two calls of the method, there is no telling which one the setting came from. */
  private boolean replaceArgument(NumberSetting.Argument argument, UnaryOperator<String> literal) {
    String opening = Pattern.quote(argument.method()) + "\\s*\\(\\s*";
    String earlier = "(?:[^,()]+,\\s*){" + argument.position() + "}";
    return find(opening).size() == 1 && replace(opening + earlier + NUMBER + "\\s*[,)]", literal);
  }

  private List<MatchResult> find(String call) {
    // Comments become spaces, so that one in the middle of a call does not hide the call.
    String code = SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT);
    String outsideStrings = SourcePieces.blankOut(code, SourcePieces.Kind.TEXT);
    return Pattern.compile("\\.\\s*" + call)
        .matcher(code)
        .results()
        .filter(found -> outsideStrings.charAt(found.start()) == '.')
        .toList();
  }
}
