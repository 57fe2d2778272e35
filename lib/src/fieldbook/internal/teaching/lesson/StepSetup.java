package fieldbook.internal.teaching.lesson;

import fieldbook.field.Ball;
import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Workspace;
import fieldbook.param.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a step's directives into a scene, and checks them against the sketch. */
public final class StepSetup {
  /** The picture whose pixels a lesson's 2D balls and pointer are given in. */
  private static final Scene.Size SIZE = new Scene.Size(1280, 720);

  /** The overlays of the stage's own effects. */
  private static final List<String> OVERLAYS =
      List.of("blocks", "slice", "cells", "replay", "wireframe", "normals");

  private StepSetup() {}

  /** The scene that a step itself sets, with no preset under it. */
  public static Scene scene(Lesson lesson, Lesson.Step step, String sketch) {
    Scene scene = new Scene(sketch);
    scene.size = SIZE;
    step.directives()
        .forEach(directive -> lesson.at(directive.line(), () -> apply(directive, scene)));
    return scene;
  }

  private static void apply(Lesson.Directive directive, Scene scene) {
    String value = directive.value();
    switch (directive.key()) {
      case "set" -> Lesson.items(value).forEach(scene::assign);
      case "ball" -> {
        float[] n = numbers(value, "x y z r, or x y z r vx vy vz", 4, 7);
        Ball ball = new Ball(n[0], n[1], n[2], Math.abs(n[3]));
        Limits.check("a ball's radius", ball.r, 1e-6, 1e6);
        ball.negative = n[3] < 0;
        if (n.length == 7) {
          ball.vx = n[4];
          ball.vy = n[5];
          ball.vz = n[6];
        }
        scene.balls = scene.balls == null ? new ArrayList<>() : scene.balls;
        scene.balls.add(ball);
      }
      case "time" -> scene.time = Words.parse("time", value, 0, Limits.SECONDS);
      case "camera" -> {
        float[] n = numbers(value, "pitch yaw distance", 3, 3);
        Limits.check("the camera's distance", n[2], 1, 1e6);
        scene.camera = OrbitCamera.turned(new View(0, 0, 0, 0, 0, 0, n[2]), n[1], n[0]);
      }
      case "point" -> {
        float[] n = numbers(value, "x y", 2, 2);
        scene.pointer = new Scene.Spot(n[0], n[1]);
      }
      case "clock" -> Words.pick("clock", value, List.of("paused", "running"));

      case "live" -> Lesson.items(value).forEach(Lesson.Dial::parse);
      case "check" -> {
        if (!Check.isMatch(value)) {
          Check.parse(value);
        }
      }
      default -> {} // The rest can be checked only against the sketch.
    }
  }

  private static float[] numbers(String text, String form, int count, int otherCount) {
    String[] words = text.split("\\s+", -1);
    if (words.length != count && words.length != otherCount) {
      throw new BadInput("this takes " + form + ", with spaces between, not " + Words.quote(text));
    }
    float[] numbers = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = (float) Words.parse("each of " + form, words[i]);
    }
    return numbers;
  }

  /**
   * Refuses, with its line, the first name or value that this sketch does not take. A step can do
   * without a built-in overlay or measure that the sketch lacks, so those are returned as warnings.
   */
  public static List<String> verify(Lesson lesson, List<Lesson.Step> steps, LoadContext context) {
    List<String> warnings = new ArrayList<>();
    Map<String, Object> before = context.settings().values();
    List<String> showable =
        Stream.concat(Stream.of("inspector", "compare"), Inspector.showable(context).stream())
            .toList();
    // The names are enough, and a measure may not be ready before the first frame.
    Readings ones = Readings.of(context);
    ones.byName().replaceAll((name, value) -> () -> 1);

    try {
      for (Lesson.Directive directive :
          steps.stream().flatMap(step -> step.directives().stream()).toList()) {
        Scene own = new Scene("");
        List<String> lacking = new ArrayList<>();
        lesson.at(
            directive.line(),
            () -> {
              apply(directive, own);
              own.params.forEach((name, value) -> context.settings().named(name).assign(value));
              switch (directive.key()) {
                case "preset" -> context.session().options().presets().file(directive.value());
                case "live" ->
                    Lesson.items(directive.value())
                        .forEach(
                            item ->
                                Words.pick(
                                    "parameter",
                                    Lesson.Dial.parse(item).name(),
                                    context.settings().names()));
                case "show" ->
                    Lesson.items(directive.value())
                        .filter(name -> Words.find(name, showable).isEmpty())
                        .forEach(name -> lacking.add(builtInOverlay(name, showable)));
                case "check" -> {
                  Check check = Check.parse(directive.value());
                  check.against(ones);
                  lacking.addAll(check.lacking(ones));
                }
                default -> {}
              }
            });
        if (!lacking.isEmpty()) {
          warnings.add(
              lesson.place(directive.line())
                  + ": this step's sketch has no "
                  + String.join(", ", lacking));
        }
      }
    } finally {
      context.settings().restore(before);
    }
    return warnings;
  }

  private static String builtInOverlay(String name, List<String> showable) {
    return Words.find(name, OVERLAYS)
        .orElseThrow(() -> new BadInput(Words.unknown("overlay", name, showable)));
  }

  /** Sets a sketch up for a step. */
  public static void stage(Lesson lesson, Lesson.Step step, LoadContext context) {
    stage(lesson, step, context, new Scene(""));
  }

  /** The same, where whatever {@code top} sets wins. */
  public static void stage(Lesson lesson, Lesson.Step step, LoadContext context, Scene top) {
    Session session = context.session();
    Scene scene = scene(lesson, step, session.options().sketch());
    for (Lesson.Directive preset : step.all("preset").toList()) {
      Scene base =
          SceneFile.read(session.options().presets().file(preset.value()), session.notices()::warn);
      scene.size = scene.balls == null && scene.pointer == null ? base.size : scene.size;
      scene = scene.over(base);
    }
    scene = scene.under(top);
    for (Lesson.Dial dial : step.live()) {
      if (dial.low() < dial.high()
          && context.settings().find(dial.name()).orElse(null) instanceof NumberSetting param) {
        param.range((float) dial.low(), (float) dial.high());
      }
    }
    Scene.Spot spot = scene.pointer;
    scene.pointer = null; // A light that follows the pointer must not have been chasing it.
    context.sceneController().load(scene);
    context.advance();
    session
        .sceneState()
        .setPointer(
            spot == null
                ? null
                : new Scene.Spot(spot.x() / SIZE.width(), spot.y() / SIZE.height()));
    session.sceneState().clock().pause(step.names("clock").contains("paused"));
  }

  /** Opens the inspector or the comparison, as a step's "show" names them. */
  public static void show(Set<String> shown, LoadContext context) {
    Workspace workspace = Workspace.of(context.session());
    workspace
        .tool(ComparisonTool.class)
        .ifPresent(comparison -> comparison.show(shown.contains("compare")));
    workspace
        .tool(Inspector.class)
        .ifPresent(
            inspector ->
                inspector.show(shown.stream().anyMatch(name -> !name.equals("compare")), shown));
  }
}
