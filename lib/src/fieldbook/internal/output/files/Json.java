package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import java.io.IOException;
import java.util.Objects;

/** JSON text in and out, with syntax errors put in a user's terms. */
public final class Json {
  /** More than the largest scene needs; a file of tiny values could otherwise fill the memory. */
  static final int MOST_TOKENS = 50 * Limits.BALLS;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .enable(
                      JsonReadFeature.ALLOW_JAVA_COMMENTS,
                      JsonReadFeature.ALLOW_YAML_COMMENTS,
                      JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(Limits.SCENE_DEPTH)
                          .maxTokenCount(MOST_TOKENS)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Json() {}

  /** Maps, lists, numbers and strings as one line of JSON. */
  public static String text(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A whole number as one, so that it is written without ".0". */
  public static Object tidy(Object value) {
    return value instanceof Double number && number == Math.rint(number) && Math.abs(number) < 1e15
        ? (Object) number.longValue()
        : value;
  }

  static JsonNode parse(byte[] json) throws IOException {
    if (json.length > Limits.SCENE_BYTES) {
      throw tooLarge();
    }
    try {
      return MAPPER.readTree(json);
    } catch (StreamConstraintsException e) {
      throw new BadInput(
          e.getOriginalMessage().contains("nesting")
              ? "the scene is nested deeper than the limit of " + Limits.SCENE_DEPTH
              : "the scene holds more values, or a longer one, than the limit of "
                  + Limits.BALLS
                  + " balls could need",
          e);
    } catch (JsonProcessingException e) {
      JsonLocation at = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
      throw new BadInput(
          "line "
              + at.getLineNr()
              + ", column "
              + at.getColumnNr()
              + ": "
              + explain(e, json, (int) at.getByteOffset()),
          e);
    }
  }

  static BadInput tooLarge() {
    return new BadInput(
        "the scene is larger than the limit of " + (Limits.SCENE_BYTES >> 20) + " MB");
  }

  private static String explain(JsonProcessingException e, byte[] json, int offset) {
    int from = Math.max(0, Math.min(json.length, offset - 4));
    String around = new String(json, from, Math.min(9, json.length - from), UTF_8);
    String message = e.getOriginalMessage();
    if (message.contains("double-quote") && around.matches("(?s).*\\d,\\d.*")) {
      return "a number has a decimal comma; write it with a point, like 1.5";
    } else if (around.matches("(?s).*[“”„].*")) {
      return "JSON needs straight quotes (\"), not curly ones";
    } else if (message.contains("UTF-8")) {
      return "this is not UTF-8 text; save the file as UTF-8";
    } else if (message.startsWith("Trailing token")) {
      return "there is more text after the scene's closing brace";
    }
    // Jackson's advice on its own settings is of no use to someone editing a scene.
    return "not valid JSON: "
        + message
            .replaceAll(
                "(?s)( \\(start marker| \\(for \\w+ starting|: enable `| \\(not recognized).*", "")
            .replaceAll("\\p{Cntrl}", " ");
  }
}
