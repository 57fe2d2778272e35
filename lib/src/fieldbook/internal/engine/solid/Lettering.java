package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.AttributedString;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sets words as outlines. A character that the font lacks comes from one of the computer's. */
final class Lettering {
  private static final float SIZE = 100;
  private static final float LINE_HEIGHT = 105;
  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

  /** What a reader sees as one character: a letter with its accents, say. */
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** These steer how their neighbours are drawn, and need no shape of their own. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE00}-\\x{FE0F}]");

  private Lettering() {}

  /** Each line is centred on x = 0, and y runs down. */
  static Path2D outline(String words, Font font) {
    Path2D all = new Path2D.Float();
    float baseline = 0;
    String composed = Normalizer.normalize(words.replace('\t', ' '), Normalizer.Form.NFC);
    for (String line : composed.lines().toList()) {
      if (!line.isEmpty()) {
        TextLayout layout = new TextLayout(withFonts(line, font).getIterator(), EXACT);
        all.append(
            layout.getOutline(
                AffineTransform.getTranslateInstance(-layout.getAdvance() / 2, baseline)),
            false);
      }
      baseline += LINE_HEIGHT;
    }
    return all;
  }

  private static AttributedString withFonts(String line, Font font) {
    AttributedString text = new AttributedString(line);
    for (Matcher character = CHARACTER.matcher(line); character.find(); ) {
      text.addAttribute(
          TextAttribute.FONT,
          fontFor(INVISIBLE.matcher(character.group()).replaceAll(""), font).deriveFont(SIZE),
          character.start(),
          character.end());
    }
    return text;
  }

  private static Font fontFor(String character, Font wanted) {
    return firstWith(character, Stream.of(wanted))
        .or(() -> firstWith(character, Stream.of(new Font(Font.DIALOG, Font.BOLD, 1))))
        .or(() -> firstWith(character, installed()))
        .orElseThrow(missing(character));
  }

  /** In the order of their names, so that the choice is the same each time. */
  private static Stream<Font> installed() {
    return Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .sorted(Comparator.comparing(font -> font.getFontName(Locale.ROOT)));
  }

  /** A font of coloured emoji has pictures but no outlines, and so is of no use here. */
  private static Optional<Font> firstWith(String character, Stream<Font> fonts) {
    boolean blank = character.codePoints().allMatch(Character::isSpaceChar);
    return fonts
        .filter(font -> font.canDisplayUpTo(character) < 0)
        .filter(font -> blank || hasOutline(character, font))
        .findFirst();
  }

  private static boolean hasOutline(String character, Font font) {
    return !font.deriveFont(SIZE)
        .createGlyphVector(EXACT, character)
        .getOutline()
        .getBounds2D()
        .isEmpty();
  }

  private static Supplier<BadInput> missing(String character) {
    return () ->
        new BadInput(
            String.format(
                Locale.ROOT,
                "no font on this computer has the character %s (U+%04X); install a font that has"
                    + " it, or give one to Solid.text(words, font)",
                Words.quote(character),
                character.codePointAt(0)));
  }
}
