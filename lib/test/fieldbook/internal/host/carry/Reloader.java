package fieldbook.internal.host.carry;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import processing.core.PSurfaceNone;

/**
 * Saves one version of a sketch after another, as a window does. Each tells of itself in "said".
 */
final class Reloader implements AutoCloseable {
  private static final String OPENING =
      "import java.util.*; import java.util.function.*; import java.util.concurrent.*;"
          + " import java.io.*; import java.nio.file.*; String said; ";

  final RunConfig config;
  LoadedSketch loaded;
  String news;

  private final Sketch sketch;
  private final StateCarrier carry;
  private final PGraphics g = new PGraphicsJava2D();

  Reloader(Path folder) {
    sketch = new Sketch(folder.resolve("Mine.pde"), true);
    RunOptions options =
        new RunOptions("Mine", folder, new Workers(1), RunOptions.Mode.OFFSCREEN, true, false);
    config = new RunConfig(new Session(options, new Scene("Mine"), Set.of()), null);
    carry = new StateCarrier(config.session.windowResources(), config.session.notices());
  }

  String load(String source, int frames) {
    close();
    Source text = new Source(sketch.main(), (OPENING + source).getBytes(UTF_8));
    loaded = new LoadedSketch(Builder.compile(sketch, List.of(text)), config, 1);
    g.setParent(loaded.applet());
    g.setPrimary(true);
    g.setSize(100, 100);
    carry.beforeSetup(loaded);
    loaded.setUp(g, new PSurfaceNone(g));
    carry.afterSetup(loaded);
    IntStream.range(0, frames).forEach(frame -> loaded.frame());
    news = carry.drew();
    return (String) Reflect.get(loaded.applet().getClass(), loaded.applet(), "said");
  }

  /** Runs three frames, and one after the edit. That is OLD|NEW between backticks. */
  String edit(String source) {
    load(source.replaceAll("`([^|]*)\\|([^`]*)`", "$1"), 3);
    return load(source.replaceAll("`([^|]*)\\|([^`]*)`", "$2"), 1);
  }

  @Override
  public void close() {
    if (loaded != null) {
      carry.leave(loaded, false);
      loaded.retire();
      LoadedSketch.stopThreads(carry::closeResources);
      loaded = null;
    }
  }
}
