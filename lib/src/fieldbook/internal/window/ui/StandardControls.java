package fieldbook.internal.window.ui;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.FrameContents;
import fieldbook.internal.stage.run.Lighting;
import fieldbook.internal.stage.run.SceneController;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The stage's own controls, below the sketch's in the panel, and the keys that stand for them. */
final class StandardControls {
  private static final String CUSTOM = "–";

  private final Settings settings;
  private final SceneController sceneController;
  private final Lighting lighting;
  private final FrameContents frame;
  private final UndoHistory history;
  private final Session session;
  private final SceneState state;
  private final Workspace workspace;
  private final Prompt prompt;
  private final SwitchSetting paused =
      new SwitchSetting("pause", false).group("clock").help("Space");
  private final NumberSetting speed =
      new NumberSetting("speed", 1)
          .range(0, 4)
          .limit(0, 4)
          .group("clock")
          .help("seconds of the scene for each real one; [ and ]");
  private final NumberSetting loop =
      new NumberSetting("loop", 0)
          .range(0, 20)
          .limit(0, Limits.SECONDS)
          .group("clock")
          .help("the scene repeats after so many seconds; 0 for never");
  private final NumberSetting glide =
      new NumberSetting("glide", 0)
          .range(0, 10)
          .limit(0, Limits.SECONDS)
          .group("clock")
          .help("the seconds that a change of preset takes");
  private final ChoiceSetting<String> format =
      new ChoiceSetting<>("mesh format", "stl")
          .or("obj", "obj")
          .or("ply", "ply")
          .or("glb", "glb")
          .or("3mf", "3mf")
          .group("export")
          .help("what E writes");

  private ChoiceSetting<String> preset = new ChoiceSetting<>("preset", CUSTOM);
  private boolean wasPaused;
  private double shownLoop;
  private int shownPreset;

  StandardControls(
      Session session,
      Settings settings,
      SceneController sceneController,
      Lighting lighting,
      FrameContents frame,
      UndoHistory history) {
    this.session = session;
    this.settings = settings;
    this.sceneController = sceneController;
    this.lighting = lighting;
    this.frame = frame;
    this.history = history;
    state = session.sceneState();
    workspace = Workspace.of(session);
    prompt = workspace.prompt;
    speed.set(workspace.speed);
    glide.set(workspace.glide);
    listPresets();
  }

  private void listPresets() {
    preset =
        new ChoiceSetting<>("preset", CUSTOM)
            .group("scene")
            .help("a saved scene; keys 1 to 9, and 0 for the sketch's own");
    session.options().presets().names().forEach(name -> preset.or(name, name));
    showPreset();
  }

  private void showPreset() {
    shownPreset = Math.max(0, preset.names().indexOf(state.preset()));
    preset.select(shownPreset);
  }

  /** Everything that the panel shows. */
  List<AbstractSetting<?>> settings() {
    List<AbstractSetting<?>> all = new ArrayList<>(settings.all());
    all.removeIf(lighting::isIdle);
    all.add(preset);
    all.add(button("scene", "undo", "Ctrl+Z", history::undo));
    all.add(button("scene", "redo", "Ctrl+Y", history::redo));
    all.add(button("scene", "save preset", "P: save this scene under a name", this::askPresetName));

    workspace.tools().forEach(tool -> all.addAll(tool.controls()));
    all.add(paused);
    all.add(speed);
    all.add(loop);
    all.add(glide);
    all.add(button("clock", "step", "one step of 1/120 s; the full stop", this::step));
    all.add(button("clock", "restart", "R", sceneController::restart));
    all.add(
        button(
            "export",
            "picture",
            "S: a PNG that opens again as this scene",
            () -> workspace.recorder.pictureWanted = true));
    all.add(
        button(
            "export",
            workspace.recorder.isRecording() ? "stop" : "record",
            "V",
            workspace.recorder::toggleRecording));
    if (frame.mesh().isPresent()) {
      all.add(format);
      all.add(button("export", "mesh", "E", this::exportMesh));
      all.add(
          button(
              "export", "print", "Shift+E: an STL that is ready for a slicer", this::askPrintSize));
    }
    all.removeIf(setting -> workspace.tools().stream().anyMatch(tool -> !tool.offers(setting)));
    return all;
  }

  private TriggerSetting button(String group, String name, String help, Runnable action) {
    return new TriggerSetting(name, () -> session.notices().guard(action)).group(group).help(help);
  }

  /** Acts on what the panel has changed, and shows what the keys have. */
  void sync() {
    if (paused.get() != wasPaused) {
      state.clock().pause(paused.get());
    }
    wasPaused = state.clock().isPaused();
    paused.set(wasPaused);
    workspace.speed = speed.getAsDouble();
    workspace.glide = glide.getAsDouble();
    if (loop.getAsDouble() != shownLoop) {
      state.clock().loop(Loop.of(loop.getAsDouble()));
    }
    shownLoop = state.clock().loop().seconds();
    loop.set(shownLoop);
    if (preset.index() != shownPreset) {
      String chosen = preset.index() == 0 ? "" : preset.get();
      state.setPreset(chosen);
      workspace.runBeforeNextFrame(now -> workspace.choosePreset(now, chosen));
    }
    showPreset();
  }

  private void step() {
    state.clock().pause(true);
    state.clock().seek((state.clock().stepsDue() + 1.0) / FixedStep.STEPS_A_SECOND);
  }

  private void exportMesh() {
    workspace.recorder.exportMesh(frame, format.get());
  }

  /** Asks for a setting's value in words. */
  void type(AbstractSetting<?> setting) {
    prompt.ask("The colours of " + setting.name() + ", such as #00c000,#10a010:", setting::assign);
  }

  private void askPrintSize() {
    prompt.ask(
        "The longest side of the print in millimetres, or the word actual:",
        typed -> workspace.recorder.exportForPrinting(frame, typed));
  }

  private void askPresetName() {
    prompt.ask(
        "Save this scene as the preset:",
        name -> {
          Path file = session.options().presets().target(name.strip());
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
    // A preset is a place to start from, so it holds the settings and not how they were reached.
    Scene scene = sceneController.snapshot();
    scene.take = List.of();
    scene.time = state.clock().time() <= Limits.SECONDS ? scene.time : null;
    SceneFile.write(scene, file);
    state.setPreset(AtomicFile.stem(file));
    listPresets();
    session.notices().say("saved " + Folders.brief(file));
  }

  void key(Key press) {
    char key = press.letter();
    if (press.control() && (key == 'y' || (key == 'z' && press.shift()))) {
      history.redo();
    } else if (press.control() && key == 'z') {
      history.undo();
    }
    if (key >= '0' && key <= '9' && key - '0' < preset.names().size()) {
      preset.select(key - '0');
      shownPreset = -1; // So that it loads again even if it is the present one.
    }
    switch (key) {
      case ' ' -> state.clock().pause(!state.clock().isPaused());
      case '.' -> step();
      case '[' -> speed.set(Math.max(1 / 16.0, speed.get() / 2));
      case ']' -> speed.set(Math.min(4, Math.max(1 / 16.0, speed.get() * 2)));
      case 'r' -> sceneController.restart();
      case 'm' -> settings.find("method").ifPresent(StandardControls::next);
      case 'h' -> {
        workspace.panelHidden = session.notices().showsCard() || !workspace.panelHidden;
        session.notices().cardHidden = workspace.panelHidden;
      }
      case 's' -> workspace.recorder.pictureWanted = true;
      case 'v' -> workspace.recorder.toggleRecording();
      case 'e' -> {
        if (press.shift() && frame.mesh().isPresent()) {
          askPrintSize();
        } else {
          exportMesh();
        }
      }
      case 'p' -> askPresetName();
      default -> {}
    }
  }

  private static void next(AbstractSetting<?> setting) {
    if (setting instanceof ChoiceSetting<?> choice) {
      choice.stopDrive();
      choice.select(choice.index() + 1);
    }
  }
}
