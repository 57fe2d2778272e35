package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.export.ExportLayers;
import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Resizing;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.ProcessingHooks;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PSurface;
import processing.opengl.PShader;

/**
 * What a hosted sketch really extends. It leaves the window, the thread and the exit to the host,
 * and takes its time and its random numbers from the scene.
 */
public class HostedApplet extends FolderApplet implements HostedSketch {
  /** What a new sketch is told, and who is to hear of it before its own fields are made. */
  record Arrival(Build build, RunConfig config, int density, Consumer<HostedApplet> admit) {}

  /** The sketch's field initialisers run before anyone could hand it anything. */
  static final ThreadLocal<@Nullable Arrival> ARRIVING = new ThreadLocal<>();

  float wantedRate = 60;

  /** What millis() gives in a frame that is being replayed. */
  int stoppedAt = -1;

  Runnable beforeDraw = () -> {};
  Runnable afterPre = () -> {};
  Runnable afterDraw = () -> {};
  @Nullable LoadContext context;

  private final RunConfig config;
  private final int density;
  private final RenderMillis renderMillis;

  public HostedApplet() {
    this(Objects.requireNonNull(ARRIVING.get(), "a hosted sketch cannot make a second of itself"));
  }

  @SuppressWarnings("this-escape")
  private HostedApplet(Arrival arrival) {
    super(arrival.build().sketch());

    config = arrival.config();
    density = arrival.density();
    renderMillis = new RenderMillis(config.session.sceneState().clock(), config.session.notices());
    arrival.admit().accept(this);
  }

  @Override
  public final Session fieldbookSession() {
    return config.session;
  }

  @Override
  public final void fieldbookStageMade(LoadContext made) {
    if (context != null) {
      throw new IllegalStateException(
          "a sketch has one Stage, and this is its second; keep the first one in a variable, and use that");
    }
    context = made;
  }

  @Override
  @ConstantInFrame
  public int millis() {
    if (stoppedAt >= 0) {
      return stoppedAt;
    }
    return config.session.isWindow()
        ? (int) ((System.nanoTime() - config.started) / 1e6)
        : renderMillis.read((long) width * height);
  }

  @Override
  public void frameRate(float fps) {
    wantedRate = fps;
  }

  @Override
  public int displayDensity() {
    return density;
  }

  @Override
  public int displayDensity(int display) {
    return density;
  }

  @Override
  public void pixelDensity(int wanted) {
    super.pixelDensity(Math.min(wanted, density));
  }

  @Override
  public void delay(int millis) {
    if (config.session.isWindow()) {
      super.delay(millis);
    }
  }

  /** The canvas would hand this hint to the window's own PApplet. */
  @Override
  public void hint(int which) {
    keyRepeatEnabled =
        which == ENABLE_KEY_REPEAT || (keyRepeatEnabled && which != DISABLE_KEY_REPEAT);
    super.hint(which);
  }

  @Override
  public void windowResizable(boolean resizable) {
    Resizing.allow(surface, resizable);
  }

  /** PApplet's own would end the sketch. */
  @Override
  public void draw() {}

  @Override
  public void exit() {
    exitCalled = true;
  }

  @Override
  public void exitActual() {
    throw new ExitSignal("exitActual()");
  }

  /** PApplet's own would stop the window's thread. */
  @Override
  public void dispose() {
    if (!finished) {
      finished = true;
      handleMethods("dispose");
    }
  }

  /** PApplet's own prints what is thrown, and carries on. */
  @Override
  public void method(String name) {
    try {
      Method method = getClass().getMethod(name);
      method.setAccessible(true);
      method.invoke(this);
    } catch (InvocationTargetException e) {
      throw new ProcessingHooks.Escaped(Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException e) {
      throw new Failure(
          "there is no public " + name + "() to call; declare it as: public void " + name + "()",
          e);
    }
  }

  /** Processing comes here with an Error from a registered method, and would carry on. */
  @Override
  protected void printStackTrace(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    super.printStackTrace(thrown);
  }

  @Override
  protected void handleMethods(String name, Object... arguments) {
    if (name.equals("pre")) {
      beforeDraw.run();
    }
    super.handleMethods(name, arguments);
    if (name.equals("pre")) {
      afterPre.run();
    } else if (name.equals("draw")) {
      afterDraw.run();
    }
  }

  @Override
  public PShader loadShader(String fragment) {
    return g.isGL() ? config.data.shader(this, List.of(fragment)) : super.loadShader(fragment);
  }

  @Override
  public PShader loadShader(String fragment, String vertex) {
    return g.isGL()
        ? config.data.shader(this, List.of(fragment, vertex))
        : super.loadShader(fragment, vertex);
  }

  @Override
  public @Nullable PImage loadImage(String name, @Nullable String extension) {
    return config.data.image(this, name, () -> super.loadImage(name, extension));
  }

  /**
   * Every file that Processing reads comes through this or the next, even one that another file
   * names.
   */
  @Override
  public @Nullable InputStream createInputRaw(String name) {
    if (stoppedAt >= 0 && name.matches("(?is)(?!file:)[a-z][a-z0-9+.-]+:.*")) {
      LineCounter.leavesOut("loading " + name); // A replay must not ask a server again.
      return null;
    }
    return super.createInputRaw(config.admitFile.apply(name));
  }

  @Override
  public byte @Nullable [] loadBytes(String name) {
    return super.loadBytes(config.admitFile.apply(name));
  }

  @Override
  public PrintWriter createWriter(String name) {
    return OutputCalls.createWriter(saveFile(name));
  }

  @Override
  public OutputStream createOutput(String name) {
    return OutputCalls.createOutput(saveFile(name));
  }

  @Override
  protected PGraphics makeGraphics(
      int wide, int high, String renderer, @Nullable String path, boolean primary) {
    Supplier<PGraphics> usual = () -> super.makeGraphics(wide, high, renderer, path, primary);
    return primary
        ? usual.get()
        : ExportLayers.make(this, wide, high, renderer, path, config.session.notices(), usual);
  }

  void mountOn(PGraphics canvas, PSurface window) {
    g = canvas;
    surface = window;
    setSize(canvas.width, canvas.height);
  }

  boolean wantsFrame() {
    return looping || redraw;
  }

  /** What handleDraw() does around draw(), so that the sketch's libraries still get their turns. */
  void handleAllButDraw() {
    redraw = false;
    g.beginDraw();
    handleMethods("pre");
    dequeueEvents();
    handleMethods("draw");
    g.endDraw();
    handleMethods("post");
  }

  /** After an exception, Processing would refuse the next frame and exit. */
  void abandonFrame() {
    insideDraw = false;
  }

  void handleWaitingEvents() {
    dequeueEvents();
  }
}
