package fieldbook.cli;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.run.Display;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.scene.drive.MidiInputs;
import fieldbook.internal.stage.run.OptionalLibrary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    description = "Check this computer, and say how to get anything that is missing.")
final class DoctorCommand implements Runnable {
  @Option(names = "--json", description = "print JSON")
  boolean json;

  @Option(names = "--ui", paramLabel = "auto|builtin", description = "as for run")
  String ui = "auto";

  private final Map<String, Object> facts = new LinkedHashMap<>();
  private final Map<String, String> advice = new LinkedHashMap<>();

  @Override
  public void run() {
    boolean builtin = Words.pick("--ui", ui, List.of("auto", "builtin")).equals("builtin");
    facts.put("fieldbook", Main.Version.number());
    facts.put("java", System.getProperty("java.version"));
    check("compiler", Builder.canCompile(), "reloading and your own sketches need a JDK");
    facts.put("threads", Workers.allCores().threads());
    Optional<String> obstacle = Display.whyUnavailable();
    check(
        "display",
        obstacle.isEmpty(),
        obstacle.orElse("") + "; render, mesh and bench work without one");
    if (obstacle.isPresent()) {
      System.setProperty("java.awt.headless", "true");
    }
    try {
      facts.put("opengl", new GlContext().describe());
    } catch (GlContext.Unavailable e) {
      check(
          "opengl",
          false,
          e.getMessage()
              + (Programs.find("xvfb-run").isPresent()
                  ? "; a 3D render will use xvfb-run"
                  : "; on Linux, install Xvfb and Mesa"));
    }
    check("ffmpeg", Programs.find("ffmpeg").isPresent(), "MP4 needs it. " + Programs.GET_FFMPEG);
    List<String> midi = MidiInputs.names();
    facts.put("midi", json ? midi : midi.isEmpty() ? "none" : String.join(", ", midi));
    for (OptionalLibrary library : OptionalLibrary.values()) {
      boolean used = !builtin && library.isUsable();
      facts.put(library.role, used ? library.title : "built-in");
      if (used) {
        facts.put(library.role + "From", library.location().orElseThrow().toString());
      } else if (!builtin) {
        advice.put(library.role, library.howToGet());
      }
    }
    facts.put("sketchbook", Libraries.sketchbook().toString());
    if (json) {
      facts.put("advice", advice);
      System.out.println(Json.text(facts));
    } else {
      facts.forEach(
          (name, fact) ->
              System.out.printf(
                  "%-11s %s%s%n",
                  name,
                  fact instanceof Boolean found ? (found ? "yes" : "no") : fact,
                  advice.containsKey(name) ? ": " + advice.get(name) : ""));
    }
  }

  private void check(String name, boolean found, String cure) {
    facts.put(name, found);
    if (!found) {
      advice.put(name, cure);
    }
  }
}
