package fieldbook.internal.engine.bytecode;

import fieldbook.internal.engine.bytecode.Footprint.Need;
import fieldbook.internal.engine.bytecode.Footprint.Part;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tries to prove that a sketch's frames leave nothing behind for later ones, so that a still can
 * skip them. It holds if each frame sets what it changes before it looks at it, the canvas
 * included, and the clock's steps never look at any of that.
 */
public final class FrameIndependence {
  /** Anywhere in the sketch, these may have arranged for anything to happen in each frame. */
  private static final Set<SideEffectKind> ANYWHERE =
      EnumSet.of(SideEffectKind.STEERS, SideEffectKind.UNKNOWN);

  /** In a frame, these are changes whose extent is not known. */
  private static final Set<SideEffectKind> IN_A_FRAME =
      EnumSet.of(SideEffectKind.CHANGES, SideEffectKind.ALTERS);

  /** Nothing calls these while a host runs the sketch. The compiler writes the second. */
  private static final Set<String> NEVER_CALLED = Set.of("main", "$deserializeLambda$");

  private final SketchBytecode bytecode;
  private final Footprints footprints;
  private final Footprint setup = new Footprint();
  private final Footprint steps = new Footprint();
  private final Footprint frame = new Footprint();

  private FrameIndependence(SketchBytecode bytecode, boolean trustsArrays) {
    this.bytecode = bytecode;
    footprints = new Footprints(bytecode, trustsArrays);
    bytecode
        .methods()
        .filter(
            method ->
                method.node().name.equals("<clinit>")
                    || (method.node().name.equals("<init>")
                        && bytecode.isA(method.owner().name, LibraryFootprints.APPLET)))
        .forEach(method -> setup.add(footprints.of(method)));
    bytecode.overrides().forEach(method -> add(EntryPoint.of(bytecode, method), method));

    // Following a lambda may bring more of them to light.
    Set<Lambda> followed = new HashSet<>();
    for (int count = -1; count < followed.size(); ) {
      count = followed.size();
      List<Lambda> escaping = all().flatMap(side -> side.escaping.stream()).toList();
      escaping.stream().filter(followed::add).map(footprints::of).forEach(this::addAnywhere);
    }
    List.copyOf(setup.handedOver).forEach(lambda -> steps.add(footprints.of(lambda)));
  }

  public static boolean isProved(SketchBytecode bytecode) {
    return new FrameIndependence(bytecode, true).isProved();
  }

  private boolean isProved() {
    return holds() && (!frame.mixesArrays || new FrameIndependence(bytecode, false).holds());
  }

  /**
   * Whether a frame that is given the same as the last one surely draws the same, and does nothing
   * else. Then a window need not call draw() at all.
   */
  public static boolean repeats(SketchBytecode bytecode) {
    Set<SideEffectKind> outside =
        EnumSet.of(SideEffectKind.TIMES, SideEffectKind.PRINTS, SideEffectKind.LOADS);
    FrameIndependence analysis = new FrameIndependence(bytecode, true);
    // A handler of the mouse could start a thread, which changes a field at any later time.
    return analysis.isProved()
        && analysis.frame.touches.stream().noneMatch(outside::contains)
        && bytecode
            .methods()
            .filter(method -> !NEVER_CALLED.contains(method.node().name))
            .flatMap(method -> analysis.footprints.of(method).touches.stream())
            .noneMatch(ANYWHERE::contains);
  }

  /** Whether each draw() surely paints over the canvas, and only then draws on it or reads it. */
  public static boolean alwaysClears(SketchBytecode bytecode) {
    FrameIndependence analysis = new FrameIndependence(bytecode, true);
    return analysis.frame.maySet.contains(LibraryFootprints.CANVAS)
        && analysis.frame.needs.stream()
            .noneMatch(need -> analysis.sees(need, LibraryFootprints.CANVAS));
  }

  private Stream<Footprint> all() {
    return Stream.of(setup, steps, frame);
  }

  private void add(EntryPoint entry, SketchBytecode.Method method) {
    switch (entry) {
      case SETUP -> setup.add(footprints.of(method));
      case STEP -> steps.add(footprints.of(method));
      case ANY -> addAnywhere(footprints.of(method));
      case DRAW -> {
        if (isOutermost(method)) {
          addDraw(footprints.of(method));
        }
      }
      case INPUT -> {}
    }
  }

  /** A draw() that a subclass overrides runs only if that calls it. */
  private boolean isOutermost(SketchBytecode.Method draw) {
    return bytecode
        .methods()
        .filter(other -> !other.equals(draw) && bytecode.isA(other.owner().name, draw.owner().name))
        .noneMatch(other -> (other.node().name + other.node().desc).equals("draw()V"));
  }

  private void addDraw(Footprint draw) {
    // The host counts the frames that it skips, and what the canvas holds at the end is the
    // picture.
    frame.add(draw, Set.of(LibraryFootprints.FRAME_COUNT));
    frame.maySet.add(LibraryFootprints.FRAME_COUNT);
    frame.needs.add(new Need(LibraryFootprints.CANVAS, Set.of()).after(draw.surelySet));
  }

  private void addAnywhere(Footprint callback) {
    frame.add(callback);
    steps.add(callback);
  }

  private boolean holds() {
    if (all().anyMatch(side -> side.touches.stream().anyMatch(ANYWHERE::contains))
        || frame.touches.stream().anyMatch(IN_A_FRAME::contains)) {
      return false;
    }
    List<Need> needs = new ArrayList<>(frame.needs);
    needs.addAll(steps.needs);
    // setup() sees no frame's canvas or fields, but it may hand an object to something that steps.
    setup.needs.stream()
        .filter(need -> !Set.of(Footprint.SKETCH, Footprint.FIELDS).contains(need.part().type()))
        .forEach(needs::add);
    return frame.maySet.stream()
        .noneMatch(
            part ->
                needs.stream().anyMatch(need -> sees(need, part))
                    || isKeptElsewhere(part)
                    || changesHands(part));
  }

  private boolean sees(Need need, Part set) {
    Part read = need.part();
    return (read.name().isEmpty() || read.name().equals(set.name()))
        && !need.covered().contains(set.name())
        && (bytecode.isA(read.type(), set.type()) || bytecode.isA(set.type(), read.type()));
  }

  private boolean isKeptElsewhere(Part part) {
    return LibraryFootprints.isRefilled(part)
        && (setup.maySet.contains(part) || steps.maySet.contains(part));
  }

  /** Whether the field that names a part's object may come to hold another within the frame. */
  private boolean changesHands(Part part) {
    return frame.maySet.contains(new Part(Footprint.FIELDS, part.holder(), Footprint.FIELDS));
  }
}
