package fieldbook.internal.host.codeview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import java.awt.Font;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.UIManager;
import javax.swing.plaf.InsetsUIResource;
import org.junit.jupiter.api.Test;

/** A letter is 9 wide and a row 21 high. The text starts at (42, 28). */
class CodeOverlayTest {
  private static CodeOverlay overlay(String text, Fold... folds) {
    CodeOverlay overlay = new CodeOverlay();
    overlay.folds = source -> List.of(folds);
    overlay.lay(
        List.of(new Source(Path.of("A.pde"), text.getBytes(UTF_8))), new Room(0, 0, 400, 400));
    return overlay;
  }

  private static String literalAt(CodeOverlay overlay, int row, int column) {
    return overlay
        .at(42 + 9 * column + 4, 28 + 21 * row + 10)
        .flatMap(overlay::literal)
        .map(Token::text)
        .orElse("");
  }

  @Test
  void rowsBreakBetweenWordsAndLoseNoLetter() {
    String text =
        "// one two three four five six seven\ntext(\"eight nine ten eleven twelve\", 13);\n\n"
            + "x".repeat(25);
    WrappedCode code = new WrappedCode(15);
    code.wrap(text, 9 * 20 + 4);
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < code.rowCount(); row++) {
      int start = code.offsetAt(row, 0);
      rows.add(text.substring(start, start + code.widthOf(row) / 9));
    }
    assertThat(rows)
        .containsExactly(
            "// one two three ",
            "four five six seven",
            "text(\"eight nine ",
            "ten eleven twelve\", ",
            "13);",
            "",
            "x".repeat(20),
            "x".repeat(5));
  }

  @Test
  void theMouseFindsEachLetterOfALiteralAndNoOther() {
    CodeOverlay overlay = overlay("\tfill(#FF8800, -12);\n");
    List<String> found = new ArrayList<>();
    for (int column = 6; column < 22; column++) {
      found.add(literalAt(overlay, 0, column));
    }
    assertThat(String.join("|", found)).isEqualTo("|" + "#FF8800|".repeat(7) + "||-12|-12|-12|||");
  }

  @Test
  void foldedLinesTakeOneRowAndKeepTheOthersNumbers() {
    CodeOverlay overlay = overlay("a(1);\nb(2);\nc(3);\nd(4);\n", new Fold(2, 3, "// hidden"));
    assertThat(literalAt(overlay, 1, 2)).isEmpty();
    assertThat(literalAt(overlay, 2, 2)).isEqualTo("4");
    assertThat(overlay.at(10, 28 + 2 * 21 + 10)).contains(new CodeOverlay.Spot(3, -1));
  }

  /** The editor's look gives every text area a margin. */
  @Test
  void theEditorsLookMovesNoRow() {
    UIManager.put("TextArea.margin", new InsetsUIResource(2, 6, 2, 6));
    try {
      CodeOverlay overlay = overlay("a(1);\nb(2);\n");
      assertThat(literalAt(overlay, 0, 2)).isEqualTo("1");
      assertThat(literalAt(overlay, 1, 2)).isEqualTo("2");
    } finally {
      UIManager.put("TextArea.margin", null);
    }
  }

  @Test
  void anEmptyFileHasNoRows() {
    assertThat(overlay("").at(10, 38)).isEmpty();
  }

  @Test
  void lettersThatOurFontLacksComeFromTheSystem() {
    assertThat(CardPainter.CODE.canDisplay('Ա')).isFalse();
    assertThat(CodeArea.font(15).canDisplay('Ա'))
        .isEqualTo(new Font(Font.DIALOG, Font.PLAIN, 15).canDisplay('Ա'));
  }
}
