package fieldbook.internal.engine.solid;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.Skeletons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Some balls at one moment, to melt into a solid one after another. */
public final class MeltedBalls {
  private final Ball[] balls;
  private final float blend;

  public MeltedBalls(Balls from, float blend) {
    this.blend = blend;
    List<Ball> copies = new ArrayList<>();
    for (int i = 0; i < from.size(); i++) {
      copies.add(from.get(i).copy());
      copies.get(i).color = from.color(i);
    }
    balls =
        copies.stream()
            .filter(ball -> ball.r > 0)
            .sorted(Comparator.comparing(ball -> ball.negative))
            .toArray(Ball[]::new);
  }

  private float melted(float value, Ball ball, float depth) {
    return ball.negative
        ? -Distances.smoothMax(-value, depth, blend)
        : Distances.smoothMax(value, depth, blend);
  }

  public float onto(float solid, float x, float y, float z) {
    float value = solid;
    for (Ball ball : balls) {
      value = melted(value, ball, ball.r - Skeletons.distance(ball, x, y, z));
    }
    return value;
  }

  public Extent onto(Extent solid) {
    Extent all = solid;
    for (Ball ball : balls) {
      if (!ball.negative) {
        all =
            all.union(Extent.centred(ball.r, ball.r, ball.r).moved(ball.x, ball.y, ball.z), blend);
      }
    }
    return all;
  }

  public ColoredShape.Sample onto(ColoredShape.Sample solid, float x, float y, float z) {
    ColoredShape.Sample sample = solid;
    for (Ball ball : balls) {
      float depth = ball.r - Skeletons.distance(ball, x, y, z);
      float share = ball.negative ? 0 : 0.5f + (depth - sample.value()) / (2 * blend + 1e-6f);
      if (share > 0 || ball.negative) {
        sample = sample.mixed(ball.color, share, melted(sample.value(), ball, depth));
      }
    }
    return sample;
  }
}
