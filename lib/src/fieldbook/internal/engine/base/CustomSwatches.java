package fieldbook.internal.engine.base;

import fieldbook.base.Colors;
import fieldbook.base.Swatches;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A user's colours. Its text is what --set and scenes take. */
public record CustomSwatches(List<Integer> stops) implements Swatches {
  private static final int MOST = 256;

  public CustomSwatches {
    Limits.check("the number of colours", stops.size(), 1, MOST);
  }

  /** Whether a text is meant as colours, and not as a name. */
  public static boolean isColorList(String text) {
    return text.strip().matches("(?s)(#|0[xX]|\\p{XDigit}{6}\\b|.*,).*");
  }

  /** Reads colours with commas, semicolons or spaces between them. */
  public static CustomSwatches parse(String name, String text) {
    return new CustomSwatches(
        Arrays.stream(text.split("[,;\\s]+", -1))
            .filter(part -> !part.isEmpty())
            .map(part -> ColorText.parse("each colour of " + name, part))
            .toList());
  }

  @Override
  public int get(int index) {
    return stops.get(Math.floorMod(index, stops.size()));
  }

  @Override
  public int at(float place) {
    float along = Math.max(0, Math.min(1, place)) * (stops.size() - 1);
    return Colors.mix(get((int) along), get((int) along + 1), along % 1);
  }

  @Override
  public String toString() {
    return stops.stream().map(ColorText::format).collect(Collectors.joining(","));
  }
}
