package fieldbook.internal.host.carry;

import fieldbook.base.Picture;
import fieldbook.internal.controls.panel.CleanCanvas;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.run.StateTransfer;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.WindowResources;
import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;

/**
 * Carries a sketch's state and its canvas into its next load.
 *
 * <p>A thing is carried only if the new code starts it off as the old code did, in its initialiser
 * and in setup(). If it does not, the user has edited that, and wants to see it.
 */
public final class StateCarrier implements StateTransfer {
  /** Code that fails within this long of its save gives back the state that it was handed. */
  private static final long TRIAL_NANOS = 10_000_000_000L;

  private static final int MOST_NAMED = 6;

  /** A load as its initialisers and then its setup() left it, and how its canvas began. */
  private record Start(
      Build build,
      Map<String, Optional<Object>> scalars,
      Snapshot objects,
      OptionalInt canvas,
      Scene.Size size) {}

  private record Donor(
      Start start, Snapshot state, Optional<Picture> canvas, long began, long left) {}

  /** So many states that edits have cost are kept, for an editor's undo. */
  private static final int MOST_SET_ASIDE = 6;

  private final List<Donor> setAside = new ArrayList<>();
  private long startedAt;
  private final WindowResources windowResources;
  private final Notices notices;
  private final Map<String, Optional<Object>> made = new HashMap<>();
  private @Nullable Start current;
  private @Nullable Donor donor;
  private List<Object> resources = List.of();
  private String news = "";
  private boolean forgotten;

  public StateCarrier(WindowResources windowResources, Notices notices) {
    this.windowResources = windowResources;
    this.notices = notices;
  }

  /** A library may read a field by its name during setup(), as ControlP5 does. Those go first. */
  @Override
  public void beforeSetup(LoadedSketch loaded) {
    PApplet sketch = loaded.applet();
    ClassLayout classLayout = ClassLayout.of(sketch);
    made.clear();
    takeBackStateOf(loaded.build);
    current = null;
    for (int field = 0; field < classLayout.fields.size(); field++) {
      String name = classLayout.name(field);
      if (classLayout.fields.get(field).getType().isPrimitive() && donor != null) {
        int old = ClassLayout.of(donor.state().sketch).indexOf(classLayout, field);
        if (old >= 0
            && ClassLayout.of(donor.state().sketch).fields.get(old).getType()
                == classLayout.fields.get(field).getType()
            && !loaded.code.setupTouches(name)
            && Optional.ofNullable(classLayout.get(sketch, field))
                .equals(donor.start().scalars().get(name))) {
          made.put(name, Optional.ofNullable(classLayout.get(sketch, field)));
          classLayout.set(sketch, field, donor.state().node(donor.state().sketch).fields[old]);
          continue;
        }
      }
      made.put(
          name,
          classLayout.fields.get(field).getType().isPrimitive()
              ? Optional.ofNullable(classLayout.get(sketch, field))
              : Optional.empty());
    }
  }

  @Override
  public void afterSetup(LoadedSketch loaded) {
    PApplet sketch = loaded.applet();
    Snapshot objects = new Snapshot(sketch, Snapshot.roots(loaded), true);
    ClassLayout classLayout = ClassLayout.of(sketch);
    for (int field = 0; field < classLayout.fields.size(); field++) {
      Optional<Object> first = made.getOrDefault(classLayout.name(field), Optional.empty());
      if (first.isPresent() && !loaded.code.setupTouches(classLayout.name(field))) {
        objects.node(sketch).fields[field] = first.get(); // As it was before it was carried.
      }
    }
    // A save with no canvas to carry reads none. A start does, since a proof would take longer.
    OptionalInt canvas =
        (donor == null ? Optional.of(read(loaded)) : donor.canvas().flatMap(any -> canvas(loaded)))
            .map(picture -> OptionalInt.of(Arrays.hashCode(picture.pixels())))
            .orElse(OptionalInt.empty());
    Start start =
        new Start(
            loaded.build,
            Map.copyOf(made),
            objects,
            canvas,
            new Scene.Size(sketch.width, sketch.height));
    current = start;
    objects.resources.forEach(StateCarrier::flush);
    loaded.outputs().started();
    startedAt = System.nanoTime();
    Donor from = donor;
    news = from == null ? "" : carry(from, start, loaded);
    if (from != null && !news.isEmpty() && notices.isEditorOpen()) {
      setAside(from);
    }
  }

  /**
   * On the way from 100 to 150, an editor runs 1 and 15 too, and each starts something afresh. The
   * states that have run for the shortest time are the first to go.
   */
  private void setAside(Donor lost) {
    setAside.remove(lost);
    setAside.add(lost);
    setAside.sort(Comparator.comparingLong(one -> one.began() - one.left()));
    setAside.subList(Math.min(MOST_SET_ASIDE, setAside.size()), setAside.size()).clear();
  }

  /** If the code is back at one whose state was set aside, that is the state to carry on from. */
  private void takeBackStateOf(Build build) {
    if (!notices.isEditorOpen()) {
      setAside.clear();
    }
    for (Donor earlier : List.copyOf(setAside)) {
      if (earlier.start().build().isFrom(build.sources())) {
        setAside.remove(earlier);
        donor = earlier;
      }
    }
  }

  private String carry(Donor from, Start start, LoadedSketch loaded) {
    Counterparts counterparts =
        new Counterparts(from.start().build(), loaded.build, loaded.applet());
    StartStateDiff startDiff =
        new StartStateDiff(from.start().objects(), start.objects(), counterparts);
    UncarriedState uncarried = new UncarriedState(from.state(), counterparts, startDiff);
    Optional<String> hole = uncarried.hole();
    if (hole.isPresent()) {
      takeBackNumbers(start, loaded.applet());
      return "started afresh: every field (" + hole.get() + ")";
    }
    Copier.forSave(from.state(), counterparts, startDiff, uncarried).copyRoots();
    Map<String, String> reasons = startDiff.reasons;
    from.canvas()
        .filter(any -> start.canvas().isPresent())
        .flatMap(picture -> carryCanvas(picture, from.start(), start, loaded))
        .ifPresent(reason -> reasons.put("the canvas", reason));
    String named =
        reasons.entrySet().stream()
            .limit(MOST_NAMED)
            .map(one -> one.getKey() + " (" + one.getValue() + ")")
            .collect(Collectors.joining(", "));
    return named.isEmpty()
        ? ""
        : "started afresh: "
            + named
            + (reasons.size() > MOST_NAMED
                ? ", and " + (reasons.size() - MOST_NAMED) + " more"
                : "");
  }

  /** Undoes what {@link #beforeSetup} has carried. */
  private static void takeBackNumbers(Start start, PApplet sketch) {
    ClassLayout classLayout = ClassLayout.of(sketch);
    for (int field = 0; field < classLayout.fields.size(); field++) {
      classLayout.set(sketch, field, start.objects().node(sketch).fields[field]);
    }
  }

  private static void flush(Object resource) {
    try {
      if (resource instanceof Flushable output && !ClassLayout.of(resource).own) {
        output.flush();
      }
    } catch (IOException e) {
      // The sketch has closed it, which flushes it too.
    }
  }

  /** Returns why it was not carried, if it was not. */
  private Optional<String> carryCanvas(
      Picture picture, Start old, Start start, LoadedSketch loaded) {
    PGraphics g = loaded.applet().g;
    if (picture.width() != g.pixelWidth || picture.height() != g.pixelHeight) {
      return Optional.of("it has another size");
    } else if (old.size().equals(start.size())
        && old.canvas().isPresent()
        && !old.canvas().equals(start.canvas())) {
      return Optional.of("setup() paints it differently");
    }
    g.beginDraw();
    windowResources.cards(g).clean.write(picture);
    g.endDraw();
    return Optional.empty();
  }

  /**
   * The canvas, if the sketch builds on it. One that does not loop draws its whole picture anew.
   */
  private Optional<Picture> canvas(LoadedSketch loaded) {
    boolean drawnAnew =
        !loaded.applet().isLooping()
            || windowResources.cards(loaded.applet().g).clean.isAlwaysFresh()
            || loaded.code.alwaysClears();
    return drawnAnew ? Optional.empty() : Optional.of(read(loaded));
  }

  private Picture read(LoadedSketch loaded) {
    PGraphics g = loaded.applet().g;
    g.beginDraw();
    CleanCanvas clean = windowResources.cards(g).clean;
    clean.putBack();
    Picture picture = clean.read();
    g.endDraw();
    return picture;
  }

  @Override
  public String drew() {
    forgotten = false;
    if (donor != null && System.nanoTime() - donor.left() > TRIAL_NANOS) {
      donor = null;
    }
    String said = news;
    news = "";
    return said;
  }

  @Override
  public void leave(LoadedSketch loaded, boolean failed) {
    Snapshot state = Snapshot.of(loaded);
    resources = state.resources;
    if (current != null && loaded.drew() && !forgotten && !(failed && donor != null)) {
      donor = new Donor(current, state, canvas(loaded), startedAt, System.nanoTime());
    }
    current = null;
  }

  @Override
  public void closeResources() {
    for (Object resource : resources) {
      try {
        if (resource instanceof ExecutorService pool) {
          pool.shutdownNow();
        } else if (resource instanceof java.util.Timer timer) {
          timer.cancel();
        } else {
          ((AutoCloseable) resource).close();
        }
      } catch (Exception e) {
        notices.warn(
            "a "
                + resource.getClass().getSimpleName()
                + " of the last version did not close: "
                + e);
      }
    }
    resources = List.of();
  }

  @Override
  public void forget() {
    donor = null;
    current = null;
    setAside.clear();
    forgotten = true;
  }
}
