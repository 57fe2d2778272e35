package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Methods;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Words;
import fieldbook.stage.Effect;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A computation as an effect: its methods can be compared. */
public abstract class ComputationEffect implements Effect {
  private final String name;
  private final Computation computation;

  ComputationEffect(String name, Computation computation) {
    this.name = name;
    this.computation = computation;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void compare(Methods methods) {
    for (Computation.Rerun rerun : computation.reruns()) {
      Supplier<int @Nullable []> result =
          () -> {
            Map<String, Long> counters = new LinkedHashMap<>();
            rerun.copy().count(counters);
            counters.forEach(methods::count);
            return rerun.copy().takeTimedOut() ? null : rerun.result().get();
          };
      methods.add(rerun.method(), rerun.run(), result);
    }
  }

  /**
   * The four largest of some shares, as bars, and the rest as one. Returns which those four are.
   */
  static List<Integer> bars(Inspection look, String kind, double[] shares, IntUnaryOperator color) {
    List<Integer> order =
        IntStream.range(0, shares.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -Math.abs(shares[i])))
            .toList();
    double total = Arrays.stream(shares).map(Math::abs).sum();
    List<Integer> largest = order.subList(0, Math.min(4, order.size()));
    largest.forEach(
        i ->
            look.bar(
                kind + " " + (i + 1),
                shares[i] / total,
                Words.brief(shares[i]),
                color.applyAsInt(i)));
    if (order.size() > largest.size()) {
      double rest = order.stream().skip(largest.size()).mapToDouble(i -> shares[i]).sum();
      look.bar(order.size() - largest.size() + " more", rest / total, Words.brief(rest), Pen.DIM);
    }
    return largest;
  }
}
