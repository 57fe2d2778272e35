package fieldbook.support;

import com.jogamp.opengl.GL2ES2;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Arrangement;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/**
 * A tool that prints a window's state at each frame, as a line of JSON, for {@link Live} to read.
 */
public final class Spy implements Tool {
  /** The option of Java's that turns it on. */
  static final String ON = "-Dfieldbook.spy=true";

  private final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
  private Map<String, Object> census = Map.of();
  private LoadContext context;
  private long frame;
  private int echoes;
  private boolean counting;

  @Override
  public void attach(LoadContext context) {
    this.context = context;
    loaders.add(new WeakReference<>(context.applet().getClass().getClassLoader()));
  }

  /** F12 is echoed, and F8 takes a census. Their codes differ between the renderers. */
  @Override
  public boolean key(Key key) {
    boolean coded = key.letter() == PConstants.CODED;
    echoes +=
        coded
                && (key.code() == java.awt.event.KeyEvent.VK_F12
                    || key.code() == com.jogamp.newt.event.KeyEvent.VK_F12)
            ? 1
            : 0;
    counting |= coded && key.code() == com.jogamp.newt.event.KeyEvent.VK_F8;
    return false;
  }

  @Override
  public void arranged(Cards cards, Arrangement arrangement) {
    if (!Boolean.getBoolean("fieldbook.spy") || !context.session().isWindow()) {
      return;
    }
    Session session = context.session();
    Scene scene = context.sceneController().snapshot();
    Map<String, Object> state = new LinkedHashMap<>();
    state.put("frame", ++frame);
    state.put("echoes", echoes);
    state.put("pace", session.windowResources().pace().name());
    state.put("caughtUp", context.sceneController().isCurrent());
    state.put("loads", loaders.size());
    state.put("time", session.sceneState().clock().time());
    state.put("paused", session.sceneState().clock().isPaused());
    state.put("width", context.applet().width);
    state.put("height", context.applet().height);
    state.put("params", scene.params);
    state.put(
        "sliders",
        context.settings().all().stream()
            .collect(Collectors.toMap(AbstractSetting::name, AbstractSetting::text)));
    state.put("camera", scene.camera);
    state.put("stones", scene.stones);
    state.put(
        "balls",
        scene.balls == null
            ? List.of()
            : scene.balls.stream().map(ball -> List.of(ball.x, ball.y, ball.z, ball.r)).toList());
    state.put("figures", context.statistics().figures());
    state.put("effects", scene.effects);
    state.put("counters", context.statistics().counters());
    state.put("problem", session.notices().problem().map(Object::toString).orElse(""));
    state.put(
        "engine",
        context.is3D() ? context.controls().camera().engine().getClass().getSimpleName() : "");
    Map<String, String> rows = new LinkedHashMap<>();
    float zoom = cards.scale() * Integer.getInteger("sun.java2d.uiScale", 1);
    session
        .windowResources()
        .layout()
        .rows()
        .forEach(
            row ->
                rows.put(
                    row.label,
                    Math.round((row.x + row.width / 2) * zoom)
                        + " "
                        + Math.round((row.y + Layout.ROW / 2) * zoom)));
    state.put("rows", rows);
    Map<String, Room> rooms = new LinkedHashMap<>();
    rooms.put("picture", arrangement.picture().times(zoom));
    rooms.put("panel", arrangement.panel().times(zoom));
    rooms.put("code", arrangement.code().times(zoom));
    arrangement.cards().forEach(one -> rooms.put(one.card().name(), one.room().times(zoom)));
    Map<String, List<Float>> edges = new LinkedHashMap<>();
    rooms.forEach(
        (name, room) ->
            edges.put(name, List.of(room.left(), room.top(), room.right(), room.bottom())));
    state.put("rooms", edges);
    census = counting ? census() : census;
    counting = false;
    state.put("census", census);
    System.out.println(Json.text(state));
  }

  private Map<String, Object> census() {
    System.gc();
    GL2ES2 gl = ((PJOGL) ((PGraphicsOpenGL) context.applet().g).pgl).gl.getGL2ES2();
    return Map.of(
        "at", loaders.size(),
        "heap", ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
        "classes", ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
        "loaders", loaders.stream().filter(loader -> loader.get() != null).count(),
        "threads",
            Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().contains("rehearsal"))
                .count(),
        "callbacks", callbacks(context.applet()) + callbacks(context.applet().g.parent),
        "gl",
            IntStream.range(1, 4000)
                .mapToLong(
                    id ->
                        Stream.of(
                                gl.glIsBuffer(id),
                                gl.glIsTexture(id),
                                gl.glIsProgram(id),
                                gl.glIsShader(id),
                                gl.glIsFramebuffer(id))
                            .filter(is -> is)
                            .count())
                .sum());
  }

  private static int callbacks(PApplet applet) {
    return ((Map<?, ?>) read(PApplet.class, applet, "registerMap"))
        .values().stream()
            .mapToInt(
                methods -> ((Collection<?>) read(methods.getClass(), methods, "entries")).size())
            .sum();
  }

  private static Object read(Class<?> type, Object owner, String name) {
    try {
      java.lang.reflect.Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
