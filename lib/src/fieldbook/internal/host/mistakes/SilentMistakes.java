package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.gl.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Slips that compile, and then quietly do nothing. */
public final class SilentMistakes {
  private static final List<String> CALLBACKS =
      List.of(
          "setup",
          "draw",
          "settings",
          "mousePressed",
          "mouseReleased",
          "mouseClicked",
          "mouseDragged",
          "mouseMoved",
          "mouseWheel",
          "keyPressed",
          "keyReleased",
          "keyTyped");

  private static final Pattern METHOD =
      Pattern.compile("\\bvoid\\s+(\\w+)\\s*\\(\\s*(\\w+Event\\s+\\w+\\s*)?\\)");
  private static final Pattern EMPTY_IF =
      Pattern.compile(
          "(?m)^[ \\t]*(?:}\\s*else\\s+)?if\\s*\\((?:[^();]++|\\((?:[^();]++|\\([^();]*+\\))*+\\))*+\\)[ \\t]*(;)");

  private SilentMistakes() {}

  /** The first slip in a sketch, which is given as the text of each file by its name. */
  public static Optional<Problem> in(Map<String, String> files) {
    Map<String, String> code = new LinkedHashMap<>();
    files.forEach(
        (name, text) ->
            code.put(
                name,
                SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT)));
    // A string counts as a use, since thread() and ControlP5 call methods by their names.
    String uses =
        files.values().stream()
            .map(text -> SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT))
            .collect(Collectors.joining());
    for (Map.Entry<String, String> file : code.entrySet()) {
      String text = Objects.requireNonNull(files.get(file.getKey()));
      for (MatchResult method : METHOD.matcher(file.getValue()).results().toList()) {
        Optional<String> meant = meant(method.group(1), uses);
        if (meant.isPresent()) {
          String message =
              method.group(1)
                  + "() is never called. Processing calls only "
                  + meant.get()
                  + "(), spelt just so, with the same capital letters.";
          return Optional.of(
              UserLine.at(file.getKey(), text, method.start(1))
                  .sayAndRename(message, method.group(1), meant.get()));
        }
      }
      Matcher empty = EMPTY_IF.matcher(file.getValue());
      if (empty.find()) {
        return Optional.of(
            UserLine.at(file.getKey(), text, empty.start(1))
                .say(
                    "The ; after if (...) ends the if, so the code after it always runs. Take the ; out.")
                .withFix(
                    "Take the ; out",
                    new StringBuilder(text).deleteCharAt(empty.start(1)).toString()));
      }
    }
    return Optional.empty();
  }

  /**
   * The callback that a method was meant to be, if nothing calls it and the callback is missing.
   */
  private static Optional<String> meant(String name, String uses) {
    return CALLBACKS.stream()
        .filter(
            callback ->
                !CALLBACKS.contains(name)
                    && Words.distance(name, callback) <= callback.length() / 8)
        .filter(callback -> !Pattern.compile("\\bvoid\\s+" + callback + "\\b").matcher(uses).find())
        .filter(
            callback -> Pattern.compile(UserLine.word(name)).matcher(uses).results().count() == 1)
        .findFirst();
  }
}
