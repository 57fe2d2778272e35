package fieldbook.internal.engine.base;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Names and numbers as people read and type them, the same in every locale. */
public final class Words {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?[\\d.]*+,[\\d,.]++");
  private static final int LONGEST_QUOTE = 60;

  private Words() {}

  /** The name that users see for a constant: INVERSE_SQUARE is inverse-square. */
  public static String of(Enum<?> constant) {
    return key(constant.name());
  }

  /** The form in which names are compared: letter case and the kind of dash do not count. */
  public static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<String> find(String name, Collection<String> known) {
    return known.stream().filter(candidate -> key(candidate).equals(key(name))).findFirst();
  }

  /** The known name that {@code name} means, or a refusal that suggests the nearest. */
  public static String pick(String kind, String name, Collection<String> known) {
    return find(name, known).orElseThrow(() -> new BadInput(unknown(kind, name, known)));
  }

  public static <E extends Enum<E>> E pick(String kind, String name, E[] constants) {
    List<String> names = Arrays.stream(constants).map(Words::of).toList();
    return constants[names.indexOf(pick(kind, name, names))];
  }

  public static String unknown(String kind, String name, Collection<String> known) {
    String start = "unknown " + kind + " " + quote(name);
    return known.stream()
        .min(Comparator.comparingInt(candidate -> distance(name, candidate)))
        .map(near -> start + "; did you mean '" + near + "'? Known: " + String.join(", ", known))
        .orElse(start + "; there are none to choose from");
  }

  /** How many letters must be added, removed or changed to turn a typed name into a known one. */
  public static int distance(String typed, String known) {
    return editDistance(key(clip(typed)), key(known));
  }

  /** A user's text for a message: short, and with nothing that a terminal would act on. */
  public static String quote(String text) {
    return "'" + clip(text).replaceAll("\\p{Cntrl}", " ") + "'";
  }

  private static String clip(String text) {
    return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
  }

  private static int editDistance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
      }
    }
    return row[b.length()];
  }

  /** Reads a finite decimal number, or says why {@code text} is none. */
  public static double parse(String name, String text) {
    String typed = text.strip().replace('−', '-');
    if (DECIMAL_COMMA.matcher(typed).matches()) {
      throw new BadInput(
          name
              + " is "
              + quote(text)
              + ", which has a decimal comma or a thousands separator;"
              + " write numbers like 1500.5");
    }
    if (!DECIMAL.matcher(typed).matches() || Double.isInfinite(Double.parseDouble(typed))) {
      throw new BadInput(name + " must be a finite number, not " + quote(text));
    }
    return Double.parseDouble(typed);
  }

  /** A number in full, with no trailing zeros. */
  public static String number(double value) {
    return Math.abs(value) < 1e15 && (value == 0 || Math.abs(value) > 1e-9)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }

  /** A number rounded to so many significant digits. */
  public static String number(double value, int digits) {
    return number(round(value, digits));
  }

  public static double round(double value, int digits) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue()
        : value;
  }

  /** A reading, short enough for a card or the status line. */
  public static String brief(double value) {
    double size = Math.abs(value);
    if (size != 0 && (size >= 1e7 || size < 1e-4)) {
      return String.format(Locale.ROOT, "%.2e", value);
    }
    return value == Math.rint(value) || size >= 1000 ? count(Math.round(value)) : number(value, 3);
  }

  /** What a counter counts: cellsVisited counts cells. */
  public static String unit(String counter) {
    return counter.replaceFirst("(Visited|Taken)$", "");
  }

  /** A count with its thousands marked. */
  public static String count(long value) {
    // String.format would load Java's tables of languages, which takes 30 ms of each start.
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A typed number, which must lie from {@code least} to {@code most}. */
  public static double parse(String name, String text, double least, double most) {
    double value = parse(name, text);
    Limits.check(name, value, least, most);
    return value;
  }
}
