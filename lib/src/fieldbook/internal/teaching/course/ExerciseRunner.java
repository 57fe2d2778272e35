package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.load.Watchdog;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.teaching.confine.FileGuard;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.Readings;
import fieldbook.internal.window.ui.ProcessingHooks;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/** Carries out a job's probes. */
final class ExerciseRunner {
  private static final int MOMENTS = 4;
  private static final double FPS = 30;
  private static final int LONGEST_MESSAGE = 300;

  /** A run that is not compared leaps to its end after so long. */
  private static final long GLIMPSE_NANOS = 150_000_000;

  private final GradingJob job;
  private final Build build;
  private volatile @Nullable LoadedSketch running;
  private @Nullable Boolean solid;

  /** The call that is under way, to say which one has failed. */
  private String calling = "";

  ExerciseRunner(GradingJob job) {
    this.job = job;
    build = job.build();
    FileGuard.confine(build);
  }

  /** Hears of what another of the sketch's threads has thrown. */
  void fail(Throwable thrown) {
    Optional.ofNullable(running).ifPresent(loaded -> loaded.fail(thrown));
  }

  /** What the guard has refused counts, even if the sketch caught that and carried on. */
  Outcome run(Probe probe) {
    Outcome outcome = attempt(probe);
    return FileGuard.refusal()
        .map(what -> Outcome.failed(Verdict.Kind.FORBIDDEN, what))
        .orElse(outcome);
  }

  private Outcome attempt(Probe probe) {
    long started = System.nanoTime();
    calling = "";
    try {
      Map<String, String> parameters = parameters(probe);
      try (Offscreen host = new Offscreen(build, config(probe, parameters, mode(probe)))) {
        running = host.loaded();
        stage(host, probe, parameters);
        Probe.Call call = probe.call();
        Calls calls = call == null ? Calls.NONE : call(host.loaded(), call, probe.seed());
        return new Outcome(
            Verdict.Kind.RIGHT,
            "",
            parameters,
            calls.inputs(),
            calls.values(),
            calls.effects(),
            call == null ? moments(host, probe) : List.of(),
            (System.nanoTime() - started) / 1e9);
      }
    } catch (SketchError mistake) {
      if (mistake.getCause() instanceof OutOfMemoryError && running != null) {
        running.freeMemory();
      }
      boolean late = LoadedSketch.isEndless(mistake);
      String message =
          mistake.problem.message().replaceFirst(" If not, .*", "").replaceAll("\\s+", " ");
      return Outcome.failed(
          late ? Verdict.Kind.TIMED_OUT : Verdict.Kind.CRASHED,
          calling
              + mistake.problem.place()
              + ": "
              + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    } catch (BadInput refusal) {
      return Outcome.failed(Verdict.Kind.WRONG, refusal.getMessage());
    } catch (GlContext.Unavailable missing) {
      return Outcome.failed(Verdict.Kind.CRASHED, Outcome.NO_DISPLAY);
    }
  }

  /** They are chosen in a load of their own, so that the real one has them from its start. */
  private Map<String, String> parameters(Probe probe) {
    Map<String, String> given = probe.parameters().values();
    if (given != null || !new CodeFacts(build).makesStage()) {
      return Objects.requireNonNullElse(given, Map.of());
    }
    try (Offscreen host = new Offscreen(build, config(probe, Map.of(), RunOptions.Mode.BLIND))) {
      running = host.loaded();
      stage(host, probe, Map.of());
      return host.ask(context -> ParameterValues.choose(context.settings(), probe), Map::of);
    }
  }

  /** A 3D sketch draws nothing unless a picture is wanted, and so needs no display. */
  private RunOptions.Mode mode(Probe probe) {
    if (solid == null) {
      LoadedSketch glance =
          new LoadedSketch(build, config(probe, Map.of(), RunOptions.Mode.BLIND), 1);
      solid = glance.isOpenGl();
      glance.retire();
    }
    return solid && !probe.aim().draws() ? RunOptions.Mode.BLIND : RunOptions.Mode.OFFSCREEN;
  }

  private RunConfig config(Probe probe, Map<String, String> parameters, RunOptions.Mode mode) {
    Sketch sketch = build.sketch();
    Scene scene = new Scene(sketch.name());
    scene.seed = probe.seed();
    parameters.forEach(scene::set);
    RunOptions options =
        new RunOptions(sketch.name(), sketch.folder(), new Workers(1), mode, true, false);
    RunConfig config = new RunConfig(new Session(options, scene, Set.of()), null);
    config.patience = job.patience();
    if (job.author() != CompileResult.Author.LESSON) {
      config.admitFile =
          name -> Objects.requireNonNullElse(FileGuard.data(name, "loading a file"), "");
    }
    config.session.sceneState().setReplayListener((done, due) -> Watchdog.feed());
    return config;
  }

  private void stage(Offscreen host, Probe probe, Map<String, String> parameters) {
    Lesson.Step step = new Lesson.Step("", List.of(), probe.scene());
    Lesson lesson = new Lesson(Path.of(job.lesson()), "", List.of(), List.of(step));
    if (job.author() == CompileResult.Author.TEACHER) {
      Figure.verify(lesson, step, host);
    }
    Scene top = new Scene("");
    top.seed = probe.seed();
    parameters.forEach(top::set);
    Figure.stage(lesson, step, host, top);
  }

  /** What a method was called with, what it returned, and what it left behind. */
  private record Calls(List<double[]> inputs, List<Object> values, List<Outcome.Effect> effects) {
    static final Calls NONE = new Calls(List.of(), List.of(), List.of());
  }

  private Calls call(LoadedSketch loaded, Probe.Call call, long seed) {
    PApplet sketch = loaded.applet();
    int count = call.arguments().size();
    Method method =
        ownClasses(sketch)
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(one -> one.getName().equals(call.method()) && one.getParameterCount() == count)
            .min(Comparator.comparing(Method::toString))
            .orElseThrow(
                () ->
                    new BadInput(
                        "there is no method "
                            + call.method()
                            + " with "
                            + count
                            + (count == 1 ? " parameter" : " parameters")));
    method.setAccessible(true);
    Class<?>[] types = method.getParameterTypes();
    List<double[]> inputs =
        call.inputs().isEmpty() ? Inputs.choose(call, seed, types) : call.inputs();
    List<Object[]> typed;
    try {
      typed = inputs.stream().map(input -> Inputs.typed(input, call.arguments(), types)).toList();
    } catch (BadInput e) {
      throw new BadInput(call.method() + " cannot be called: " + e.getMessage(), e);
    }
    List<Object> values = new ArrayList<>();
    CallEffects effects = new CallEffects(sketch, ownClasses(sketch));
    loaded.guarded(
        () -> {
          for (int i = 0; i < typed.size(); i++) {
            calling = Inputs.text(call.method(), inputs.get(i), call.arguments()) + " fails: ";
            sketch.randomSeed(i);
            Object[] arguments = typed.get(i);
            effects.watch(arguments, () -> values.add(result(method, sketch, arguments)));
          }
        });
    return new Calls(inputs, values, effects.finish());
  }

  private Stream<Class<?>> ownClasses(PApplet sketch) {
    return Stream.<Class<?>>iterate(
        sketch.getClass(),
        type -> build.classes().containsKey(type.getName()),
        Class::getSuperclass);
  }

  /** A method that returns nothing gives an empty list. */
  private static Object result(Method method, PApplet sketch, Object[] arguments) {
    try {
      Object returned = method.invoke(sketch, arguments);
      return method.getReturnType() == void.class ? List.of() : ReturnedValues.plain(returned);
    } catch (ReflectiveOperationException e) {
      throw new ProcessingHooks.Escaped(e);
    }
  }

  private List<Outcome.Moment> moments(Offscreen host, Probe probe) {
    List<Outcome.Moment> moments = new ArrayList<>();
    boolean everyFrame = host.loaded().context().isPresent() && host.remembersFrames();
    int frame = 0;
    long hurry = System.nanoTime() + GLIMPSE_NANOS;
    for (int n = probe.aim().isCompared() ? 0 : MOMENTS; n <= MOMENTS; n++) {
      double elapsed = probe.seconds() * n / MOMENTS;
      for (; everyFrame && frame / FPS < elapsed + 1e-9; frame++) {
        if (frame / FPS < elapsed - 1e-9
            && (probe.aim().isCompared() || System.nanoTime() - hurry < 0)) {
          host.drawAt(host.start() + frame / FPS);
        }
      }
      double time = host.start() + elapsed;
      Picture picture = new Picture();
      if (probe.aim().draws() && n % 2 == 0) {
        picture = host.pictureAt(time);
      } else {
        host.drawAt(time);
      }
      moments.add(
          new Outcome.Moment(
              time,
              host.loaded().guardedSlowly(() -> readings(host.loaded())),
              picture.width(),
              picture.pixels()));
    }
    return moments;
  }

  /** Its parameters and measures, and those of its own fields that are numbers. */
  private Map<String, Double> readings(LoadedSketch loaded) {
    Map<String, Double> all = new LinkedHashMap<>();
    ownClasses(loaded.applet())
        .forEach(
            type -> {
              for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (field.getType().isPrimitive()
                    && Reflect.get(type, loaded.applet(), field.getName())
                        instanceof Number number) {
                  all.put(field.getName(), number.doubleValue());
                }
              }
            });
    loaded
        .context()
        .map(Readings::of)
        .ifPresent(
            own -> own.byName().forEach((name, value) -> all.put(name, value.getAsDouble())));
    return all;
  }
}
