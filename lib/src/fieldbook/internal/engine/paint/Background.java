package fieldbook.internal.engine.paint;

import fieldbook.base.Colors;
import fieldbook.base.Swatches;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.CustomSwatches;
import fieldbook.internal.engine.field.BallField;
import java.util.stream.Stream;

/**
 * What the 2D looks are painted on, and the inks that show on it. Colours are multiplied by their
 * alpha.
 */
public enum Background {
  NIGHT(0xff0d0a18, 0xffffffff),
  PAPER(0xfff7f3ea, 0xff1c1a24),
  CLEAR(0, 0xffffffff),
  /** Clear, with paper's inks. */
  CLEAR_PAPER(0, PAPER.ink);

  final int color;
  final int ink;

  Background(int color, int ink) {
    this.color = color;
    this.ink = ink;
  }

  boolean isLight() {
    return ink != 0xffffffff;
  }

  /** As {@link Colors#mix}, with the alpha mixed too. */
  static int mix(int from, int to, float share) {
    int t = Math.max(0, Math.min(256, (int) (share * 256 + 0.5f)));
    return Colors.mix(from, to, share) & 0xffffff
        | ((from >>> 24) * (256 - t) + (to >>> 24) * t) >>> 8 << 24;
  }

  /** A colour that covers so much of a pixel, and is multiplied by that already, laid on this. */
  int under(float red, float green, float blue, float alpha) {
    float left = 1 - alpha;
    int mixed =
        Colors.of(
            red + left * Colors.red(color),
            green + left * Colors.green(color),
            blue + left * Colors.blue(color));
    return color != 0 ? mixed : mixed & 0xffffff | (int) (alpha * 255 + 0.5f) << 24;
  }

  /**
   * The colours of the field's strength, from cold to hot: the user's own, if the balls have those.
   */
  Swatches heatMapColors(Field field) {
    if (field instanceof BallField balls && balls.palette() instanceof CustomSwatches own) {
      return new CustomSwatches(
          Stream.concat(
                  Stream.of((isLight() ? PAPER : NIGHT).color), own.stops().stream().limit(255))
              .toList());
    }
    return isLight() ? Shading.HEAT_ON_PAPER : Shading.HEAT;
  }
}
