package fieldbook.stage;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.base.Workers;
import fieldbook.param.Clock;
import fieldbook.param.Scene;
import fieldbook.param.Setting;
import fieldbook.param.View;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Layout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.opengl.PGraphicsOpenGL;

/**
 * All that outlives a reload of the sketch: the clock, the state of things, and the window's tools.
 */
@Internal
public final class Backstage {
  /**
   * A parameter's value, and the default that it had then, to tell whether that has been edited.
   */
  private record Carried(Object value, Object initial) {}

  public final Venue venue;
  public final Clock clock = new Clock();
  public final Notices notices = new Notices();
  public final Layout layout = new Layout();
  final Workers workers;
  final History history = new History();
  final Keepsakes keepsakes = new Keepsakes(this);
  final Map<String, Object> kept = new HashMap<>();

  /** The scene that was last loaded. */
  Scene scene;

  /** Whether a sketch has taken its state from a scene yet. From then on, state carries over. */
  boolean begun;

  boolean panelHidden;
  double speed = 1;

  /** The preset that was last chosen; empty for none. */
  public String preset = "";

  View view = View.FRONT;
  View homeView = View.FRONT;

  /** The mouse, as shares of the window's size; null until it has been seen. */
  public Scene.@Nullable Spot pointer;

  /** What the host does, beyond rewinding the clock, to start the sketch afresh. */
  public Runnable onRestart = () -> {};

  /** Hears how many steps of a replay are done, and how many are due. */
  public BiConsumer<Integer, Integer> onReplay = (done, due) -> {};

  private final Set<String> insisted;
  private final Map<String, Carried> carried = new HashMap<>();
  private final IdentityHashMap<PApplet, Act> acts = new IdentityHashMap<>();
  private final Queue<Consumer<Act>> errands = new ConcurrentLinkedQueue<>();
  private final List<Tool> tools = new ArrayList<>();
  private @Nullable Passes passes;
  private @Nullable Cards cards;

  /**
   * A parameter in {@code insisted} must exist; any other that the scene names only gets a warning.
   */
  public Backstage(Venue venue, Scene scene, Set<String> insisted) {
    this.venue = venue;
    this.workers = venue.workers();
    this.scene = scene;
    this.insisted = insisted;
    if (isWindow()) {
      ServiceLoader.load(Tool.class, Tool.class.getClassLoader()).forEach(tools::add);
    }
  }

  static Backstage alone(PApplet sketch) {
    String name = sketch.getClass().getSimpleName();
    Venue venue =
        new Venue(
            name,
            Path.of(sketch.sketchPath()),
            Workers.allCores(),
            Venue.Mode.WINDOW,
            false,
            false);
    return new Backstage(venue, new Scene(name), Set.of());
  }

  public boolean isWindow() {
    return venue.mode() == Venue.Mode.WINDOW;
  }

  public long seed() {
    return Objects.requireNonNullElse(scene.seed, 1L);
  }

  public Scene scene() {
    return scene;
  }

  public List<Tool> tools() {
    return tools;
  }

  public <T extends Tool> Optional<T> tool(Class<T> type) {
    return tools.stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** The act of a sketch that has made a stage. */
  public Optional<Act> act(PApplet sketch) {
    return Optional.ofNullable(acts.get(sketch));
  }

  void enter(Act act) {
    if (acts.putIfAbsent(act.applet, act) != null) {
      throw new IllegalStateException("a sketch has one Stage; this is its second");
    }
  }

  /** Lets go of a sketch. If it ever drew, its values wait for the next. */
  public void leave(PApplet sketch, boolean drew) {
    Act act = acts.remove(sketch);
    if (act != null && drew) {
      act.controls.rememberView();
      act.settings.all().stream()
          .filter(Setting::isSaved)
          .forEach(
              setting ->
                  carried.put(setting.name(), new Carried(setting.value(), setting.initial())));
    }
  }

  /** Gives a new setting its first value: the one from before the reload, or else the scene's. */
  void open(Setting<?> setting) {
    Carried before = carried.get(setting.name());
    if (before == null) {
      Words.find(setting.name(), scene.params.keySet())
          .map(scene.params::get)
          .filter(value -> setting.isSaved() || !begun)
          .ifPresent(setting::assign);
    } else if (before.initial().equals(setting.initial())) {
      try {
        setting.assign(before.value());
      } catch (BadInput e) {
        notices.say(e.getMessage() + ", so it is back at its default");
      }
    }
  }

  /** Refuses the first parameter that must exist and is not among these. */
  public void checkInsisted(List<String> declared) {
    insisted.forEach(name -> Words.pick("parameter", name, declared));
  }

  /** Warns of the scene's parameters that are not among these. */
  public void warnOfUnknown(List<String> declared) {
    scene.params.keySet().stream()
        .filter(name -> Words.find(name, declared).isEmpty())
        .limit(20)
        .forEach(name -> notices.warn(Words.unknown("parameter", name, declared)));
  }

  /** Has the drawing thread do something before its next frame. Any thread may ask. */
  public void later(Consumer<Act> errand) {
    errands.add(errand);
  }

  void runErrands(Act act) {
    for (Consumer<Act> errand = errands.poll(); errand != null; errand = errands.poll()) {
      Consumer<Act> next = errand;
      notices.guard(() -> next.accept(act));
    }
  }

  /** The ways to draw on an OpenGL canvas; null for any other. */
  public @Nullable Passes passes(PGraphics g) {
    if (!(g instanceof PGraphicsOpenGL gl)) {
      return null;
    }
    if (passes == null || !passes.gpu().drawsOn(g)) {
      passes = Passes.on(gl, venue.shaderFolders(), venue.projector());
    }
    return passes;
  }

  public Cards cards(PGraphics g) {
    if (cards == null || !cards.drawsOn(g)) {
      Passes gl = passes(g);
      cards = new Cards(g, gl == null ? null : gl.screen(), venue.projector());
    }
    return cards;
  }

  /** Finishes any recording. */
  public void close() {
    notices.guard(keepsakes::stopRecording);
  }
}
