package fieldbook.internal.window.ui;

import fieldbook.internal.engine.mesher.SolidMeshes;
import fieldbook.internal.stage.draw.Renderer;
import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Pace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** The methods that Processing calls on a library, which it finds by name. */
public final class ProcessingHooks {
  /** Processing prints an Error that comes out of a hook, and carries on. This gets past it. */
  public static final class Escaped extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Escaped(Throwable cause) {
      super(cause);
    }
  }

  private final LoadContext context;
  private final Renderer renderer;
  private final SolidMeshes solids;
  private @Nullable Hud hud;

  private ProcessingHooks(LoadContext context, Renderer renderer) {
    this.context = context;
    this.renderer = renderer;
    solids = new SolidMeshes(context.session().workers(), context.statistics()::track);
    SolidMeshes.leaveFrame();
  }

  public static void register(LoadContext context, Renderer renderer) {
    ProcessingHooks hooks = new ProcessingHooks(context, renderer);
    for (String method : List.of("resume", "pre", "draw", "mouseEvent", "keyEvent", "dispose")) {
      context.applet().registerMethod(method, hooks);
    }
  }

  private static void runPassingErrors(Runnable work) {
    try {
      work.run();
    } catch (Error e) {
      throw new Escaped(e);
    }
  }

  /** The one call that Processing makes between settings() and setup(). */
  public void resume() {
    if (!(context.applet() instanceof HostedSketch)) {
      // Processing tells a sketch its folder only after its fields have been made.
      context.session().setFolder(Path.of(context.applet().sketchPath()));
    }
    runPassingErrors(() -> context.sceneController().prepare());
  }

  public void pre() {
    runPassingErrors(
        () -> {
          context.controls().drawing = false;
          context.sceneController().open();
          if (hud == null && context.session().isWindow()) {
            hud = new Hud(context);
          }
          if (hud != null) {
            hud.beforeFrame();
          }
          if (isResting()) {
            context.sceneController().advance();
            return;
          }
          context.advance();
          renderer.begin();
          if (hud != null) {
            hud.beforeDraw();
          }
          // A sketch that has stopped looping would never draw the mesh that replaces a draft.
          solids.beginFrame(
              hud != null && !context.lighting().exporting && context.applet().isLooping());
        });
  }

  /**
   * Whether the sketch's draw() is left out of this frame, so that the last one's results stand.
   */
  private boolean isResting() {
    return context.session().windowResources().pace() == Pace.RESTING;
  }

  public void draw() {
    solids.endFrame();
    if (isResting()) {
      context.session().windowResources().cards(context.applet().g).clean.filled();
    } else {
      renderer.end();
    }
    withHud(Hud::afterFrame);
  }

  public void mouseEvent(MouseEvent event) {
    withHud(hud -> hud.mouse(event));
  }

  public void keyEvent(KeyEvent event) {
    withHud(hud -> hud.key(event));
  }

  private void withHud(Consumer<Hud> work) {
    SolidMeshes.leaveFrame();
    context.controls().drawing = false;
    Hud shown = hud;
    if (shown != null) {
      runPassingErrors(() -> work.accept(shown));
    }
  }

  public void dispose() {
    solids.cancelAll();
    if (!(context.applet() instanceof HostedSketch)) {
      Workspace.of(context.session()).close();
    }
  }
}
