package fieldbook.internal.teaching.lesson;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.stage.run.LoadContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;

/** The numbers that a check can name. Each is worked out only when it is asked for. */
public record Readings(Map<String, DoubleSupplier> byName) {
  /** A sketch's counters, measures and parameters. */
  public static Readings of(LoadContext context) {
    Map<String, DoubleSupplier> all = new LinkedHashMap<>();
    context.statistics().counters().forEach((name, count) -> all.put(name, count::doubleValue));
    context
        .measures()
        .names()
        .forEach(name -> all.put(name, context.measures().find(name).orElseThrow()));
    for (AbstractSetting<?> setting : context.settings().all()) {
      if (setting instanceof NumberSetting param) {
        // The camera's distance gives way to the balls'.
        all.merge(
            param.name(),
            param,
            (measure, own) -> context.settings().isOffered(param) ? measure : own);
      }
    }
    return new Readings(all);
  }

  public Set<String> names() {
    return byName.keySet();
  }

  /** NaN if there is nothing to measure. */
  public double get(String name) {
    return Words.find(name, names())
        .map(byName::get)
        .map(DoubleSupplier::getAsDouble)
        .orElse(Double.NaN);
  }
}
