package fieldbook.internal.output.files;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Takes numbers, text and lists out of parsed JSON. A refusal names the value by its path. */
final class JsonValues {
  static final double FARTHEST = 1e6;

  private JsonValues() {}

  static <T> List<T> each(JsonNode node, String path, BiFunction<JsonNode, String, T> reader) {
    expect(node.isArray(), node, path, "a list");
    Limits.check("the number of " + path, node.size(), 0, Limits.BALLS);
    return IntStream.range(0, node.size())
        .mapToObj(i -> reader.apply(node.get(i), path + "[" + i + "]"))
        .toList();
  }

  static float[] numbers(JsonNode node, String path, int count) {
    return numbers(node, path, count, FARTHEST);
  }

  static float[] numbers(JsonNode node, String path, int count, double most) {
    expect(node.isArray(), node, path, "a list of " + count + " numbers");
    if (node.size() != count) {
      throw new BadInput(
          path
              + " must hold "
              + count
              + " numbers, not "
              + node.size()
              + (node.size() > count ? "; is there a decimal comma in it?" : ""));
    }
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) number(node.get(i), path, -most, most);
    }
    return values;
  }

  static double number(JsonNode node, String path, double least, double most) {
    expect(node.isNumber() || node.isTextual(), node, path, "a number");
    double value = node.isNumber() ? node.doubleValue() : Words.parse(path, node.asText());
    Limits.check(path, value, least, most);
    return value;
  }

  static long whole(JsonNode node, String path) {
    number(node, path, (double) Long.MIN_VALUE, (double) Long.MAX_VALUE);
    try {
      return new BigDecimal(node.asText().strip()).longValueExact();
    } catch (ArithmeticException | NumberFormatException e) {
      throw new BadInput(path + " must be a whole number, not " + Words.quote(node.asText()), e);
    }
  }

  static String text(JsonNode node, String path) {
    expect(node.isTextual(), node, path, "text in quotes");
    return node.asText();
  }

  static void expect(boolean holds, JsonNode node, String path, String wanted) {
    if (!holds) {
      String found =
          node.isArray() ? "a list" : node.isObject() ? "an object" : Words.quote(node.asText());
      throw new BadInput(path + " has the wrong type: it must be " + wanted + ", not " + found);
    }
  }
}
