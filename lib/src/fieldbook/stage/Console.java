package fieldbook.stage;

import fieldbook.base.Simulation;
import fieldbook.base.Words;
import fieldbook.io.Folders;
import fieldbook.io.SceneFile;
import fieldbook.io.WholeFile;
import fieldbook.param.Choice;
import fieldbook.param.Param;
import fieldbook.param.Scene;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.param.Trigger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import processing.event.KeyEvent;

/** The stage's own controls, below the sketch's in the panel, and the keys that stand for them. */
final class Console {
  private static final String CUSTOM = "–";

  private final Act act;
  private final Backstage backstage;
  private final Prompt prompt;
  private final Switch paused = new Switch("pause", false).group("clock").help("Space");
  private final Param speed =
      new Param("speed", 1)
          .range(0, 4)
          .limit(0, 4)
          .group("clock")
          .help("seconds of the scene for each real one; [ and ]");
  private final Choice<String> format =
      new Choice<>("mesh format", "stl")
          .or("obj", "obj")
          .or("ply", "ply")
          .or("glb", "glb")
          .group("export")
          .help("what E writes");

  private Choice<String> preset = new Choice<>("preset", CUSTOM);
  private boolean wasPaused;

  Console(Act act, Prompt prompt) {
    this.act = act;
    this.backstage = act.backstage();
    this.prompt = prompt;
    speed.set(backstage.speed);
    backstage.tools().forEach(tool -> tool.attach(act));
    listPresets();
  }

  private void listPresets() {
    preset =
        new Choice<>("preset", CUSTOM)
            .group("scene")
            .help("a saved scene; keys 1 to 9, and 0 for the sketch's own");
    backstage.venue.presets().names().forEach(name -> preset.or(name, name));
    preset.select(Math.max(0, preset.names().indexOf(backstage.preset)));
  }

  /** Everything that the panel shows. */
  List<Setting<?>> settings() {
    List<Setting<?>> all = new ArrayList<>(act.settings.all());
    all.add(preset);
    all.add(button("scene", "undo", "Ctrl+Z", () -> backstage.history.undo(act)));
    all.add(button("scene", "redo", "Ctrl+Y", () -> backstage.history.redo(act)));
    all.add(button("scene", "save preset", "P: save this scene under a name", this::askPresetName));

    backstage.tools().forEach(tool -> all.addAll(tool.controls()));
    all.add(paused);
    all.add(speed);
    all.add(button("clock", "step", "one step of 1/120 s; the full stop", this::step));
    all.add(button("clock", "restart", "R", act::restart));
    all.add(
        button(
            "export",
            "picture",
            "S: a PNG that opens again as this scene",
            () -> backstage.keepsakes.pictureWanted = true));
    all.add(
        button(
            "export",
            backstage.keepsakes.isRecording() ? "stop" : "record",
            "V",
            backstage.keepsakes::toggleRecording));
    if (act.mesh().isPresent()) {
      all.add(format);
      all.add(button("export", "mesh", "E", this::exportMesh));
    }
    all.removeIf(setting -> backstage.tools().stream().anyMatch(tool -> !tool.offers(setting)));
    return all;
  }

  private Trigger button(String group, String name, String help, Runnable action) {
    return new Trigger(name, () -> backstage.notices.guard(action)).group(group).help(help);
  }

  /** Acts on what the panel has changed, and shows what the keys have. */
  void sync() {
    if (paused.get() != wasPaused) {
      backstage.clock.pause(paused.get());
    }
    wasPaused = backstage.clock.isPaused();
    paused.set(wasPaused);
    backstage.speed = speed.getAsDouble();
    String chosen = preset.index() == 0 ? "" : preset.get();
    if (!chosen.equals(backstage.preset)) {
      backstage.preset = chosen;
      backstage.notices.guard(
          () ->
              act.load(
                  chosen.isEmpty()
                      ? new Scene(backstage.venue.sketch())
                      : SceneFile.read(
                          backstage.venue.presets().file(chosen), backstage.notices::warn)));
    }
  }

  private void step() {
    backstage.clock.pause(true);
    backstage.clock.seek((backstage.clock.stepsDue() + 1.0) / Simulation.STEPS_A_SECOND);
  }

  private void exportMesh() {
    backstage.keepsakes.exportMesh(act, format.get());
  }

  private void askPresetName() {
    prompt.ask(
        "Save this scene as the preset:",
        name -> {
          Path file = backstage.venue.presets().target(name.strip());
          if (Files.exists(file)) {
            prompt.confirm(
                "There is a preset " + Words.quote(name.strip()) + " already. Replace it?",
                () -> savePreset(file));
          } else {
            savePreset(file);
          }
        });
  }

  private void savePreset(Path file) {
    SceneFile.write(act.snapshot(), file);
    backstage.preset = WholeFile.stem(file);
    listPresets();
    backstage.notices.say("saved " + Folders.brief(file));
  }

  void key(KeyEvent event) {
    char key = Character.toLowerCase(event.getKey());
    if (event.isControlDown() || event.isMetaDown()) {
      // With Ctrl the character differs between renderers, but the code of a letter does not.
      if (event.getKeyCode() == 'Y' || (event.getKeyCode() == 'Z' && event.isShiftDown())) {
        backstage.history.redo(act);
      } else if (event.getKeyCode() == 'Z') {
        backstage.history.undo(act);
      }
      return;
    }
    if (key >= '0' && key <= '9' && key - '0' < preset.names().size()) {
      preset.select(key - '0');
      backstage.preset = CUSTOM; // So that it loads again even if it is the present one.
    }
    switch (key) {
      case ' ' -> backstage.clock.pause(!backstage.clock.isPaused());
      case '.' -> step();
      case '[' -> speed.set(Math.max(1 / 16.0, speed.get() / 2));
      case ']' -> speed.set(Math.min(4, Math.max(1 / 16.0, speed.get() * 2)));
      case 'r' -> act.restart();
      case 'm' -> act.settings.find("method").ifPresent(Console::next);
      case 'h' -> backstage.panelHidden ^= true;
      case 's' -> backstage.keepsakes.pictureWanted = true;
      case 'v' -> backstage.keepsakes.toggleRecording();
      case 'e' -> exportMesh();
      case 'p' -> askPresetName();
      default -> {}
    }
  }

  private static void next(Setting<?> setting) {
    if (setting instanceof Choice<?> choice) {
      choice.select(choice.index() + 1);
    }
  }
}
