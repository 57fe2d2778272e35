package fieldbook.internal.window.ui;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.controls.panel.Cards;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** Key and wheel events as other systems send them. */
class InputTest {
  private static Optional<Key> press(String modifiers, int typed, int code) {
    int bits =
        (modifiers.contains("ctrl") ? Event.CTRL : 0)
            | (modifiers.contains("alt") ? Event.ALT : 0)
            | (modifiers.contains("cmd") ? Event.META : 0)
            | (modifiers.contains("shift") ? Event.SHIFT : 0);
    return Key.of(new KeyEvent(null, 0, KeyEvent.PRESS, bits, (char) typed, code));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ctrl+alt   | 91  | 56 | [ | false
      alt        | 93  | 54 | ] | false
      shift      | 83  | 83 | s | false
      ctrl       | 19  | 83 | s | true
      ctrl       | 115 | 83 | s | true
      ctrl       | 27  | 91 | [ | true
      ctrl+shift | 31  | 47 | ? | true
      cmd        | 122 | 90 | z | true
      """)
  void aKeyMeansTheSameOnEverySystem(
      String modifiers, int typed, int code, char letter, boolean control) {
    assertThat(press(modifiers, typed, code).orElseThrow())
        .extracting(Key::letter, Key::control)
        .containsExactly(letter, control);
  }

  @ParameterizedTest
  @CsvSource({"cmd, k", "cmd, c", "cmd, i", "alt, k", "ctrl+alt, s"})
  void theSystemsShortcutsAreNotOurs(String modifiers, char letter) {
    assertThat(press(modifiers, letter, Character.toUpperCase(letter))).isEmpty();
  }

  private static double notches(int events, int count, int millisApart, boolean mac) {
    Wheel wheel = new Wheel();
    return IntStream.range(0, events)
        .mapToDouble(
            i ->
                wheel.notches(
                    new MouseEvent(
                        null, 1000L + (long) i * millisApart, MouseEvent.WHEEL, 0, 0, 0, 0, count),
                    mac))
        .sum();
  }

  @Test
  void aSwipeIsAFewNotchesAndAMousesAreAllCounted() {
    assertThat(notches(10, 10, 16, true)).isBetween(2.0, 4.0).isEqualTo(notches(10, 10, 16, false));
    assertThat(notches(60, -2, 16, true)).isBetween(-5.0, -2.0);
    assertThat(notches(10, 1, 16, false)).isEqualTo(10);
    assertThat(notches(3, 1, 300, true)).isEqualTo(3);
  }

  /** A Mac keeps pixelDensity at 2 while the window is on a projector of density 1. */
  @Test
  void cardsFollowTheScreenThatTheWindowIsOn() {
    PGraphics g = new PGraphicsJava2D();
    g.pixelDensity = 2;
    g.width = g.pixelWidth = 800;
    assertThat(Cards.density(g)).isEqualTo(1);
    g.pixelWidth = 1600;
    assertThat(Cards.density(g)).isEqualTo(2);
  }
}
