package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import java.awt.Color;
import java.util.Arrays;
import processing.core.PApplet;

/** A square of saturation and brightness, and a strip of hues, for one colour literal. */
final class ColorPicker {
  private static final int SIDE = 140;
  private static final int STRIP = 20;
  private static final int PAD = 10;
  private static final int WIDTH = SIDE + STRIP + 3 * PAD;
  private static final int HEIGHT = SIDE + 2 * PAD;

  final int line;

  /** Which of its line's tokens the literal is. */
  final int index;

  private final float left;
  private final float top;
  private final float[] hsb;
  private boolean onStrip;

  ColorPicker(int line, int index, int rgb, float x, float y, Cards cards) {
    this.line = line;
    this.index = index;
    hsb = Color.RGBtoHSB(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, null);
    left = Math.max(0, Math.min(x, cards.width() - WIDTH));
    top = y + 16 + HEIGHT < cards.height() ? y + 16 : Math.max(0, y - 16 - HEIGHT);
  }

  /** Returns whether a press is on it. */
  boolean press(float x, float y) {
    onStrip = x > left + SIDE + 1.5f * PAD;
    return x >= left && x < left + WIDTH && y >= top && y < top + HEIGHT;
  }

  int pick(float x, float y) {
    float down = PApplet.constrain((y - top - PAD) / SIDE, 0, 1);
    if (onStrip) {
      hsb[0] = down;
    } else {
      hsb[1] = PApplet.constrain((x - left - PAD) / SIDE, 0, 1);
      hsb[2] = 1 - down;
    }
    return Color.HSBtoRGB(hsb[0], hsb[1], hsb[2]);
  }

  void draw(Cards cards) {
    cards.draw(
        "picker",
        Arrays.toString(hsb),
        left,
        top,
        WIDTH,
        HEIGHT,
        ink -> {
          ink.box(0, 0, WIDTH, HEIGHT, 8, CardPainter.WELL);
          for (int y = 0; y < SIDE; y += 4) {
            ink.box(SIDE + 2 * PAD, PAD + y, STRIP, 5, 0, Color.HSBtoRGB((float) y / SIDE, 1, 1));
            for (int x = 0; x < SIDE; x += 4) {
              ink.box(
                  PAD + x,
                  PAD + y,
                  5,
                  5,
                  0,
                  Color.HSBtoRGB(hsb[0], (float) x / SIDE, 1 - (float) y / SIDE));
            }
          }
          ink.ring(PAD + hsb[1] * SIDE, PAD + (1 - hsb[2]) * SIDE, 6, 4, 0xff000000);
          ink.ring(PAD + hsb[1] * SIDE, PAD + (1 - hsb[2]) * SIDE, 6, 2, 0xffffffff);
          ink.frame(SIDE + 2 * PAD - 2, PAD + hsb[0] * SIDE - 3, STRIP + 4, 6, 2, 2, 0xffffffff);
        });
  }
}
