package fieldbook.lesson;

import fieldbook.base.Words;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.TrailRule;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Lights;
import fieldbook.param.Choice;
import fieldbook.param.Param;
import fieldbook.param.Setting;
import fieldbook.particles.Swarm;
import fieldbook.stage.Act;
import fieldbook.wave.Sheet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import processing.core.PVector;

/** What an exercise can measure of a running sketch, besides its parameters and its counters. */
final class Measures {
  private static final List<String> COUNTERS =
      List.of("triangles", "vertices", "cellsVisited", "samplesTaken", "particles");
  private static final Map<String, Function<Act, Optional<? extends Number>>> ALL = new TreeMap<>();

  static {
    ALL.put("r", act -> balls(act, 1).map(balls -> balls.get(0).r));
    ALL.put(
        "distance",
        act -> balls(act, 2).map(balls -> place(balls.get(0)).dist(place(balls.get(1)))));
    ALL.put("influence", act -> chosen(act, Falloff.class).map(falloff -> falloff.at(2, 1)));
    ALL.put(
        "kept",
        act -> chosen(act, TrailRule.class).map(rule -> rule.next(1, 0, (float) of("fade", act))));
    ALL.put("area", act -> act.mesh().map(Mesh::area));
    ALL.put("volume", act -> act.mesh().map(Mesh::volume));
    ALL.put(
        "sum",
        act ->
            act.computation(Lights.class)
                .map(lights -> new LightProbe(act, lights))
                .map(probe -> probe.sum((int) probe.pixel().x, (int) probe.pixel().y)));
    ALL.put(
        "light-x",
        act ->
            act.computation(Lights.class)
                .filter(lights -> lights.size() > 0)
                .map(
                    lights ->
                        (double) lights.column(lights.size() - 1) / lights.picture().width()));
    ALL.put(
        "height",
        act -> act.computation(Sheet.class).map(sheet -> new RippleProbe(act, sheet).height(0)));
    ALL.put(
        "envelope",
        act ->
            act.computation(Sheet.class).map(sheet -> sheet.wave().envelope().applyAsDouble(0.5)));
    ALL.put(
        "lift",
        act ->
            act.computation(Swarm.class)
                .filter(swarm -> swarm.size() > 0)
                .map(
                    swarm ->
                        swarm.accelerations(0).values().stream()
                            .mapToDouble(push -> push[1])
                            .sum()));
  }

  private Measures() {}

  static List<String> names(Act act) {
    Stream<String> numbers =
        act.settings.all().stream().filter(Param.class::isInstance).map(Setting::name);
    return Stream.of(numbers, COUNTERS.stream(), ALL.keySet().stream())
        .flatMap(names -> names)
        .toList();
  }

  static double of(String name, Act act) {
    if (act.settings.find(name).orElse(null) instanceof Param param) {
      return param.getAsDouble();
    }
    Optional<? extends Number> counter =
        Words.find(name, COUNTERS).map(known -> act.counters().get(known));
    return ALL.getOrDefault(Words.key(name), unused -> counter)
        .apply(act)
        .map(Number::doubleValue)
        .orElse(Double.NaN);
  }

  private static Optional<Balls> balls(Act act, int least) {
    return act.balls().filter(balls -> balls.size() >= least);
  }

  private static PVector place(Ball ball) {
    return new PVector((float) ball.x, (float) ball.y, (float) ball.z);
  }

  private static <T> Optional<T> chosen(Act act, Class<T> type) {
    return act.settings.all().stream()
        .flatMap(
            setting ->
                setting instanceof Choice<?> choice ? Stream.of(choice.get()) : Stream.empty())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }
}
