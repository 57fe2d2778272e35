package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.BlankObjects;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.stage.run.AppletFields;
import fieldbook.internal.stage.run.EffectRandom;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * A second load of a running sketch, whose lines are counted and which makes only the calls that
 * are known to be harmless. None of its own constructors has run, nor its setup(): its state is for
 * the caller to copy in.
 */
public final class TracedSketch {
  private static final List<String> SHARED =
      List.of(
          "g",
          "surface",
          "sketchPath",
          "width",
          "height",
          "pixelWidth",
          "pixelHeight",
          "pixelDensity",
          "displayWidth",
          "displayHeight",
          "renderer",
          "frameCount",
          "frameRate",
          "mouseX",
          "mouseY",
          "pmouseX",
          "pmouseY",
          "mousePressed",
          "mouseButton",
          "key",
          "keyCode",
          "keyPressed",
          "focused",
          "perlin",
          "perlin_octaves",
          "perlin_amp_falloff",
          "perlin_cosTable",
          "perlin_TWOPI",
          "perlin_PI");

  private final HostedApplet original;
  private final HostedApplet copy;
  private final int millis;
  private final int @Nullable [] pixels;

  TracedSketch(Build build, CodeFacts code, RunConfig config, HostedApplet original) {
    this.original = original;
    CallRemover callRemover = new CallRemover(code.program());
    SketchLoader loader =
        new SketchLoader(build, code, bytes -> Tracer.trace(build, bytes, callRemover));
    HostedApplet.ARRIVING.set(
        new HostedApplet.Arrival(build, config, original.pixelDensity, sketch -> {}));
    try {
      copy =
          (HostedApplet)
              BlankObjects.of(loader.loadClass(build.mainClass()), HostedApplet.class).get();
    } catch (ClassNotFoundException e) {
      throw new LinkageError(build.mainClass(), e);
    } finally {
      HostedApplet.ARRIVING.remove();
    }
    millis = original.millis();
    pixels = original.pixels == null ? null : original.pixels.clone();
  }

  public PApplet applet() {
    return copy;
  }

  /**
   * Runs draw() from the original's next frame, up to a count of lines; 0 runs and lists them all.
   */
  public LineCounter draw(long stopAt, Runnable copyState) {
    SHARED.forEach(
        name -> Reflect.set(PApplet.class, copy, name, AppletFields.get(original, name)));
    AppletFields.set(
        copy,
        "internalRandom",
        SerialCopy.copy(
            EffectRandom.install(original, original.fieldbookSession().sceneState().seed()).own()));
    copy.stoppedAt = millis;
    restorePixels();
    copy.pixels = original.pixels;
    LineCounter counter = new LineCounter(copy, -1, stopAt);
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    SketchCalls.current = copy;
    try {
      copyState.run();
      counter.start();
      copy.draw();
    } catch (LineCounter.Stop stop) {
      counter.showUnfinished();
    } finally {
      LineCounter.end();
      SketchCalls.current = original;
      System.setOut(out);
      System.setErr(err);
    }
    return counter;
  }

  /** The two share pixels[], since it is the canvas's. */
  public void restorePixels() {
    if (pixels != null && original.pixels != null && original.pixels.length == pixels.length) {
      System.arraycopy(pixels, 0, original.pixels, 0, pixels.length);
    }
  }
}
