package fieldbook.internal.teaching.course;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where a student's picture differs from the teacher's. */
final class PictureDifference {
  /** Rounding moves a smoothed edge's pixels by a few levels. */
  private static final int LEVELS = 8;

  /** It also flips a few pixels that lie on a threshold. */
  private static final double USUAL_SHARE = 0.0002;

  private PictureDifference() {}

  /** Empty if they agree. {@code tolerance} is a share of the pixels, or NaN. */
  static Optional<Verdict.Finding> between(
      Picture given, Picture wanted, double tolerance, String when) {
    if (given.width() != wanted.width() || given.height() != wanted.height()) {
      return Optional.of(
          new Verdict.Finding(
              false,
              "the picture is " + size(given) + ", but should be " + size(wanted),
              List.of(given, wanted)));
    }
    Picture map = new Picture(wanted.width(), wanted.height());
    int count = 0;
    int first = -1;
    for (int i = 0; i < map.pixels().length; i++) {
      boolean differs = differs(given.pixels()[i], wanted.pixels()[i]);
      map.pixels()[i] = differs ? Pen.AMBER : Colors.mix(wanted.pixels()[i], 0xff101018, 0.85f);
      first = differs && count++ == 0 ? i : first;
    }
    if (count <= map.pixels().length * (Double.isNaN(tolerance) ? USUAL_SHARE : tolerance)) {
      return Optional.empty();
    }
    String text =
        "the picture differs in %s pixels %s; (%d, %d) is %s, but should be %s"
            .formatted(
                Words.count(count),
                when,
                first % map.width(),
                first / map.width(),
                ColorText.format(given.pixels()[first]),
                ColorText.format(wanted.pixels()[first]));
    return Optional.of(new Verdict.Finding(false, text, List.of(given, wanted, map)));
  }

  private static boolean differs(int a, int b) {
    return a != b
        && IntStream.of(0, 8, 16)
            .anyMatch(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)) > LEVELS);
  }

  private static String size(Picture picture) {
    return picture.width() + "×" + picture.height();
  }
}
