package fieldbook.internal.scene.formula;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A formula's text as numbers, names and signs, one at a time. */
final class Tokens {
  enum Kind {
    NUMBER,
    NAME,
    SIGN,
    END
  }

  private static final String NUMBER = "(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:e[-+]?[0-9]+)?";
  private static final String LETTER = "[\\p{L}\\p{N}_]";
  private static final String SIGN = "<=|>=|<>|==|!=|&&|\\|\\||[-+*/%^<>=!(),]";

  private final String text;
  private final Matcher matcher;

  /** The token that is next to be read, and where it starts. */
  Kind kind = Kind.END;

  String word = "";
  int start;

  /** Whether the token before it is a name. Two names in a row are likely one, misspelt. */
  boolean followsName;

  private int end;

  /** A known name such as origin-x is one word, and no subtraction. */
  Tokens(String text, Collection<String> known) {
    this.text = text;
    String names =
        known.stream()
            .filter(name -> !name.isBlank())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(name -> Pattern.quote(name) + "|")
            .collect(Collectors.joining());
    String token =
        "(?iu)(?<name>(?:%s[\\p{L}_]%s*)(?!%s))|(?<number>%s)|(?<sign>%s)"
            .formatted(names, LETTER, LETTER, NUMBER, SIGN);
    // Word processors put in these three, and each takes the place of one character.
    String plain = text.replace('−', '-').replace('×', '*').replace('\u00a0', ' ');
    matcher = Pattern.compile(token).matcher(plain);
    next();
  }

  /** The form in which two spellings of a name are equal. */
  static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "_");
  }

  /** Moves on, and returns the word that it has passed. */
  String next() {
    String passed = word;
    followsName = kind == Kind.NAME;
    start = end;
    while (start < text.length() && isSpace(text.charAt(start))) {
      start++;
    }
    if (start == text.length()) {
      kind = Kind.END;
      word = "";
    } else if (matcher.region(start, text.length()).lookingAt()) {
      word = matcher.group();
      end = matcher.end();
      kind =
          matcher.group("name") != null
              ? Kind.NAME
              : matcher.group("number") != null ? Kind.NUMBER : Kind.SIGN;
    } else {
      String stray = Character.toString(text.codePointAt(start));
      throw refusal(
          start,
          Words.quote(stray) + " has no meaning; a formula holds only numbers, names and signs");
    }
    return passed;
  }

  private static boolean isSpace(char letter) {
    return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
  }

  boolean isAt(String... signs) {
    return kind == Kind.SIGN && Arrays.asList(signs).contains(word);
  }

  /** Whether the next token is a comma with a digit on each side. */
  boolean isAtDecimalComma() {
    return isAt(",") && start > 0 && text.substring(start - 1).matches("(?s)\\d,\\d.*");
  }

  BadInput refusal(int place, String reason) {
    return new BadInput(
        "in " + Words.quote(text) + ", at character " + (place + 1) + ": " + reason);
  }
}
