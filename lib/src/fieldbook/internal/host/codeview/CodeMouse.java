package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.load.LoadedSketch;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import processing.event.MouseEvent;

/** What the mouse does in the code: it drags numbers, picks colours, scrolls and scrubs. */
final class CodeMouse {
  /** The scrub's slider, while it shows. */
  @Nullable ScrubBar bar;

  @Nullable ColorPicker picker;

  /** The literal under the pointer. */
  Optional<CodeOverlay.Spot> lit = Optional.empty();

  /** Text that has not been run yet cannot be dragged. */
  boolean showsWhatRuns = true;

  private final CodeOverlay overlay;
  private final WorkingCopy workingCopy;
  private final Scrubber scrubber;

  /** What follows the mouse while it is held, and what then ends. */
  private @Nullable Consumer<PVector> held;

  private Runnable onRelease = () -> {};

  CodeMouse(CodeOverlay overlay, WorkingCopy workingCopy, Scrubber scrubber) {
    this.overlay = overlay;
    this.workingCopy = workingCopy;
    this.scrubber = scrubber;
  }

  /** Returns whether it has taken the event. */
  boolean handle(MouseEvent event, LoadedSketch running, Cards cards) {
    PVector at = new PVector(event.getX(), event.getY()).div(cards.scale());
    Consumer<PVector> following = held;
    if (following != null && event.getAction() == MouseEvent.RELEASE) {
      held = null;
      onRelease.run();
      onRelease = () -> {};
    } else if (following != null) {
      following.accept(at);
    } else if (event.getAction() == MouseEvent.WHEEL && overlay.spans(at.x)) {
      overlay.scroll(3 * event.getCount());
      picker = null;
    } else if (event.getAction() == MouseEvent.PRESS) {
      held = grab(at, running, cards);
      Optional.ofNullable(held).ifPresent(grabbed -> grabbed.accept(at));
      return held != null;
    } else {
      lit = overlay.at(at.x, at.y).filter(spot -> overlay.literal(spot).isPresent());
      return event.getAction() == MouseEvent.CLICK && overlay.at(at.x, at.y).isPresent();
    }
    return true;
  }

  /** What a press takes hold of, if anything. */
  private @Nullable Consumer<PVector> grab(PVector start, LoadedSketch running, Cards cards) {
    boolean looping = running.applet().isLooping();
    ColorPicker picking = picker;
    if (picking != null && picking.press(start.x, start.y)) {
      return overlay
          .literal(new CodeOverlay.Spot(picking.line, picking.index))
          .map(this::tweak)
          .<Consumer<PVector>>map(drag -> at -> drag.paint(picking.pick(at.x, at.y), looping))
          .orElse(null);
    }
    picker = null;
    ScrubBar slider = bar;
    if (slider != null && slider.covers(start.x, start.y)) {
      if (!slider.isOnButton(start.x)) {
        return at -> scrubber.move(frame -> frame.seek(slider.share(at.x) * frame.length()));
      }
      scrubber.move(Scrub::togglePlay);
      return at -> {};
    }
    OptionalInt tab = overlay.tabAt(start.x, start.y);
    overlay.tab = tab.orElse(overlay.tab);
    CodeOverlay.Spot spot = overlay.at(start.x, start.y).orElse(null);
    Token literal =
        spot == null || scrubber.isOn() || !showsWhatRuns
            ? null
            : overlay.literal(spot).orElse(null);
    if (literal != null && literal.kind() == SourcePieces.Kind.NUMBER) {
      NumberDrag drag = tweak(literal);
      return at -> drag.move(at.x - start.x, looping);
    } else if (spot != null && literal != null) {
      picker =
          new ColorPicker(
              spot.line(), spot.index(), NumberDrag.rgb(literal.text()), start.x, start.y, cards);
    } else if (spot != null && scrubber.isPaused(running)) {
      int place = LineCounter.place(overlay.tab, spot.line() + 1);
      scrubber.move(frame -> frame.seek(place, 1, true));
    } else if (tab.isEmpty()) {
      return null;
    }
    return at -> {};
  }

  private NumberDrag tweak(Token literal) {
    NumberDrag drag = new NumberDrag(workingCopy, overlay.tab, literal);
    onRelease = drag::end;
    return drag;
  }
}
