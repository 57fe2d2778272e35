package fieldbook.cli;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.stage.run.RunOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the sketches, or one sketch's parameters and presets.")
final class ListCommand implements Runnable {
  @Parameters(paramLabel = "SKETCH", arity = "0..1")
  @Nullable String target;

  @Option(names = "--json", description = "print JSON")
  boolean json;

  @Override
  public void run() {
    if (target != null) {
      describe(target);
    } else if (json) {
      System.out.println(Json.text(Sketchbook.all().stream().map(ListCommand::facts).toList()));
    } else {
      List<Sketch> algorithms = Sketchbook.algorithms();
      List<Sketch> all = Sketchbook.all();
      all.stream().filter(sketch -> !algorithms.contains(sketch)).forEach(ListCommand::print);
      System.out.println("\nThe algorithms, written out:");
      algorithms.stream().filter(all::contains).forEach(ListCommand::print);
    }
  }

  private static void print(Sketch sketch) {
    System.out.printf("%-12s %s%n", sketch.name(), sketch.summary());
  }

  private static Map<String, Object> facts(Sketch sketch) {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("name", sketch.name());
    facts.put("summary", sketch.summary());
    facts.put("file", sketch.main().toString());
    facts.put("group", Sketchbook.algorithms().contains(sketch) ? "algorithms" : "sketches");
    return facts;
  }

  private void describe(String name) {
    SceneOptions options = new SceneOptions();
    options.target = name;
    try (Offscreen host = options.offscreen(RunOptions.Mode.BLIND)) {
      Sketch sketch = host.loaded().build.sketch();
      List<AbstractSetting<?>> settings =
          host.loaded().context().map(context -> context.settings().all()).orElse(List.of());
      List<String> presets = host.session().options().presets().names();
      if (json) {
        Map<String, Object> facts = facts(sketch);
        facts.put("params", settings.stream().map(ListCommand::facts).toList());
        facts.put("presets", presets);
        System.out.println(Json.text(facts));
        return;
      }
      System.out.println(sketch.name() + ": " + sketch.summary() + "\n");
      settings.forEach(
          s ->
              System.out.printf(
                  "  %-12s %-15s %s%s%n",
                  s.name(), s.text(), values(s), s.help().isEmpty() ? "" : "; " + s.help()));
      System.out.println("\npresets: " + (presets.isEmpty() ? "none" : String.join(", ", presets)));
    }
  }

  private static String values(AbstractSetting<?> setting) {
    if (setting instanceof NumberSetting param) {
      return Words.number(param.low()) + " to " + Words.number(param.high());
    }
    return setting instanceof ChoiceSetting<?> choice
        ? String.join(" | ", choice.names())
        : type(setting);
  }

  private static String type(AbstractSetting<?> setting) {
    if (setting instanceof NumberSetting) {
      return "number";
    } else if (setting instanceof ChoiceSetting<?>) {
      return "choice";
    }
    return setting instanceof SwitchSetting
        ? "switch"
        : setting instanceof ColorSetting ? "color" : "button";
  }

  private static Map<String, Object> facts(AbstractSetting<?> setting) {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("name", setting.name());
    facts.put("type", type(setting));
    facts.put("default", Json.tidy(setting.value()));
    if (setting instanceof NumberSetting param) {
      facts.put("min", Json.tidy(param.low()));
      facts.put("max", Json.tidy(param.high()));
      facts.put("whole", param.isWhole());
    } else if (setting instanceof ChoiceSetting<?> choice) {
      facts.put("choices", choice.names());
    }
    facts.put("help", setting.help());
    return facts;
  }
}
