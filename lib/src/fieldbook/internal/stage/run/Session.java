package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.scene.settings.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import processing.core.PApplet;

/** One run of a sketch, through all its reloads. It makes the parts that last so long. */
public final class Session {
  private final Notices notices = new Notices();
  private final SceneState sceneState;
  private final WindowResources windowResources;
  private final CarriedSettings carriedSettings;
  private final Set<String> requiredParameters;
  private volatile RunOptions options;

  /** A required parameter must exist; any other that the scene names only gets a warning. */
  public Session(RunOptions options, Scene scene, Set<String> requiredParameters) {
    this.options = options;
    this.requiredParameters = requiredParameters;
    sceneState = new SceneState(scene);
    windowResources = new WindowResources(this::options);
    carriedSettings = new CarriedSettings(sceneState, notices);
  }

  /** For a sketch that no host runs, as in the Processing IDE. */
  public static Session alone(PApplet sketch) {
    String name = sketch.getClass().getSimpleName();
    RunOptions options =
        new RunOptions(
            name,
            Path.of(sketch.sketchPath()),
            Workers.allCores(),
            RunOptions.Mode.WINDOW,
            false,
            false);
    return new Session(options, new Scene(name), Set.of());
  }

  public RunOptions options() {
    return options;
  }

  public Workers workers() {
    return options.workers();
  }

  public boolean isWindow() {
    return options.mode() == RunOptions.Mode.WINDOW;
  }

  public Notices notices() {
    return notices;
  }

  public SceneState sceneState() {
    return sceneState;
  }

  public WindowResources windowResources() {
    return windowResources;
  }

  CarriedSettings carriedSettings() {
    return carriedSettings;
  }

  public void setFolder(Path folder) {
    options = options.of(options.sketch(), folder);
  }

  /** Readies it for another sketch, which takes nothing over from this one. */
  public void turnTo(String sketch, Path folder) {
    options = options.of(sketch, folder);
    sceneState.setScene(new Scene(sketch));
    sceneState.setPreset("");
    carriedSettings.forget();
  }

  /** Refuses the first parameter that must exist and is not among these. */
  public void checkRequiredParameters(List<String> names) {
    requiredParameters.forEach(name -> Words.pick("parameter", name, names));
  }
}
