package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Key;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;

/** Starts, steers and ends a {@link Scrub}. Any thread may call the public methods. */
public final class Scrubber {
  /** Where a scrub stands, for an editor. The line is -1 at the frame's end. */
  public record Place(int position, int length, int tab, int line, String variables) {}

  private final Session session;

  /** What is to be done to the scrub at the next frame, which starts one if there is none. */
  private final Queue<Consumer<Scrub>> moves = new ConcurrentLinkedQueue<>();

  private @Nullable Scrub scrub;
  private volatile @Nullable Place place;
  private volatile boolean ending;

  Scrubber(Session session) {
    this.session = session;
  }

  /** Stops the frame before one of the lines that it runs, from 0. */
  public void seek(int position) {
    move(frame -> frame.seek(position));
  }

  /** Lets the sketch go on. */
  public void stop() {
    ending = true;
  }

  public Optional<Place> place() {
    return Optional.ofNullable(place);
  }

  @Nullable Scrub scrub() {
    return scrub;
  }

  boolean isOn() {
    return scrub != null;
  }

  /** Whether the sketch stands still, so that the keys and the mouse can go through its frame. */
  boolean isPaused(LoadedSketch running) {
    return isOn() || (running.context().isPresent() && session.sceneState().clock().isPaused());
  }

  void move(Consumer<Scrub> move) {
    moves.add(move);
  }

  /** Returns whether the key is one of the scrub's. */
  boolean steer(Key key) {
    int lines = key.arrow(PConstants.LEFT, PConstants.RIGHT);
    int turns = key.arrow(PConstants.UP, PConstants.DOWN);
    if (lines != 0) {
      move(at -> at.seek(Math.floorMod(at.position() + lines, at.length() + 1)));
    } else if (turns != 0) {
      move(at -> at.place().ifPresent(line -> at.seek(line, turns, false)));
    } else if (key.letter() == '\n' || key.letter() == '\r') {
      move(Scrub::togglePlay);
    } else if (isOn() && "[]".indexOf(key.letter()) >= 0) {
      move(at -> at.scaleSpeed(key.letter() == '[' ? 0.5 : 2));
    } else {
      return false;
    }
    return true;
  }

  boolean hasNews() {
    return !moves.isEmpty() || ending || (scrub != null && scrub.isPlaying());
  }

  /**
   * Draws the frame as far as the scrub has got, and returns whether there is a scrub.
   *
   * @param unwind ends a frame that is left open
   * @param onMove hears of the place of the line that is next, if the scrub has moved
   * @param overlay draws over the frame
   */
  boolean draw(LoadedSketch running, Runnable unwind, IntConsumer onMove, Consumer<Cards> overlay) {
    if (ending || (scrub != null && !scrub.fitsCanvas())) {
      end();
    }
    PGraphics g = running.applet().g;
    WindowResources resources = session.windowResources();
    if (scrub == null
        && (moves.isEmpty()
            || !(resources.cards(g).clean.demandCopy() || !running.applet().isLooping()))) {
      return false;
    }
    try {
      Scrub frame =
          scrub != null ? scrub : new Scrub(running, resources, session.notices(), unwind);
      scrub = frame;
      boolean moved = !moves.isEmpty() || frame.isPlaying();
      Stream.generate(moves::poll).takeWhile(Objects::nonNull).forEach(move -> move.accept(frame));
      frame.catchUp();
      place = placeOf(frame);
      if (moved) {
        frame.place().ifPresent(onMove);
      }
      g.beginDraw();
      frame.show();
      overlay.accept(resources.cards(g));
      g.endDraw();
    } catch (SketchError | Failure e) {
      session.notices().warn("this frame cannot be followed line by line: " + e.getMessage());
      end();
    }
    return isOn();
  }

  private static Place placeOf(Scrub frame) {
    int at = frame.place().orElse(-1);
    return new Place(
        frame.position(),
        frame.length(),
        at < 0 ? 0 : LineCounter.source(at),
        at < 0 ? -1 : LineCounter.line(at) - 1,
        frame.variables().entrySet().stream()
            .map(one -> one.getKey() + " = " + one.getValue())
            .collect(Collectors.joining(",  ")));
  }

  void end() {
    if (scrub != null) {
      scrub.restore();
    }
    scrub = null;
    place = null;
    ending = false;
    moves.clear();
  }
}
