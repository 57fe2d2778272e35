package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Draft;
import fieldbook.internal.host.live.KeepTool;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.run.Reloader;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Arrangement;
import fieldbook.internal.window.ui.Arranger;
import fieldbook.internal.window.ui.Board;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PVector;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * What L shows: the source over the picture. It hands the mouse and the keys to a drag, a picker or
 * a scrub.
 */
public final class CodeView implements Tool {
  /** In a lesson, the code is drawn smaller if its room is narrower than this. */
  private static final float USUAL_WIDTH = 720;

  private static final float SMALLEST_ZOOM = 0.8f;

  private final Session session;
  private final WindowResources windowResources;
  private final Draft draft;
  private final Reloader reloader;
  private final KeepTool keep;
  private final Listing listing = new Listing();
  private boolean open;

  /** How much of its usual size the code has, in the room that it was last given. */
  private float zoom = 1;

  /** The place that a lesson has asked for, or -1; and whether it is yet to be scrolled to. */
  private int pointedAt = -1;

  private boolean arriving;

  private @Nullable ScrubBar bar;
  private @Nullable ColorPicker picker;
  private Optional<Listing.Spot> lit = Optional.empty();

  /** What follows the mouse while it is held, and what then ends. */
  private @Nullable Consumer<PVector> held;

  private Runnable onRelease = () -> {};
  private @Nullable Scrub scrub;

  /** What is to be done to the scrub at the next frame, which starts one if there is none. */
  private final Queue<Consumer<Scrub>> moves = new ConcurrentLinkedQueue<>();

  /** Where a scrub stands, for an editor. The line is -1 at the frame's end. */
  public record ScrubPlace(int position, int length, int tab, int line, String variables) {}

  private volatile @Nullable ScrubPlace scrubPlace;
  private volatile boolean scrubEnding;

  /** The place of an editor's caret, or -1. */
  private volatile int caret = -1;

  private int followedCaret = -1;

  /** An editor's text while it is ahead of what runs; else empty. */
  private volatile List<Source> ahead = List.of();

  private List<Source> drawnAhead = List.of();

  private CodeView(Session session, Draft draft, Reloader reloader) {
    this.session = session;
    windowResources = session.windowResources();
    this.draft = draft;
    this.reloader = reloader;
    keep = new KeepTool(draft, session.notices());
  }

  public static CodeView on(Session session, Draft draft, Reloader reloader) {
    CodeView view = new CodeView(session, draft, reloader);
    Workspace.of(session).add(view.keep);
    Workspace.of(session).add(view);
    return view;
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("L", "show the code");
  }

  @Override
  public boolean key(Key key) {
    open ^= key.letter() == 'l';
    return key.letter() == 'l';
  }

  /** Opens at a place, as {@link LineCounter#place} gives it; -1 closes. */
  public void point(int place) {
    open = place >= 0;
    arriving = open;
    pointedAt = place;
  }

  /** Has some lines of each source folded away, such as the answers of a lesson's exercises. */
  public void fold(Function<Source, List<Fold>> folds) {
    listing.folds = folds;
  }

  /** Keeps an editor's caret in sight; a line of -1 for none. Any thread may call this. */
  public void followCaret(int tab, int line) {
    caret = line < 0 ? -1 : LineCounter.place(tab, line + 1);
  }

  /** Shows an editor's text that has not been run yet; none to show what runs. Any thread may. */
  public void showAhead(List<Source> typed) {
    ahead = typed;
  }

  /** Stops the frame before one of the lines that it runs, from 0. Any thread may call this. */
  public void scrubTo(int position) {
    moves.add(frame -> frame.seek(position));
  }

  /** Lets the sketch go on. Any thread may call this. */
  public void stopScrubbing() {
    scrubEnding = true;
  }

  public Optional<ScrubPlace> scrubPlace() {
    return Optional.ofNullable(scrubPlace);
  }

  @Override
  public boolean hasOverlay() {
    return open;
  }

  private boolean isPaused(LoadedSketch running) {
    return scrub != null
        || (running.context().isPresent() && session.sceneState().clock().isPaused());
  }

  @Override
  public boolean intercept(Event event, Optional<Key> hostKey) {
    LoadedSketch running = reloader.running().orElseThrow();
    if (hostKey.filter(key -> key.letter() == 'k').isPresent()) {
      keep.keepNumbers();
    }
    if (!open) {
      return hostKey.filter(this::key).isPresent();
    }
    boolean taken =
        event instanceof MouseEvent mouse
            ? mouse(mouse, running)
            : Key.of((KeyEvent) event)
                .filter(key -> press(key, hostKey.isPresent(), running))
                .isPresent();
    return taken || scrub != null;
  }

  private boolean press(Key key, boolean isHostKey, LoadedSketch running) {
    char letter = key.letter();
    boolean staged = running.context().isPresent();
    if (letter == PConstants.ESC || (letter == 'l' && (isHostKey || scrub != null))) {
      open = letter == PConstants.ESC && picker != null;
      endScrub();
      picker = null;
    } else if (letter == ' ' && scrub != null) {
      endScrub();
      return !staged; // A stage has its clock to start again.
    } else if (letter == ' ' && !staged) {
      moves.add(any -> {});
    } else if (letter == '\t' && draft.shown().size() > 1) {
      listing.tab += key.shift() ? -1 : 1;
      picker = null;
    } else if (key.control() && (letter == 'z' || letter == 'y')) {
      picker = null;
      return draft.undo(letter == 'y' || key.shift());
    } else if (isPaused(running)) {
      return steer(key);
    } else {
      int rows = key.arrow(PConstants.UP, PConstants.DOWN);
      listing.scroll(key.shift() ? 0 : 3 * rows);
      return rows != 0 && !key.shift();
    }
    return true;
  }

  private boolean steer(Key key) {
    int lines = key.arrow(PConstants.LEFT, PConstants.RIGHT);
    int turns = key.arrow(PConstants.UP, PConstants.DOWN);
    if (lines != 0) {
      return moves.add(at -> at.seek(Math.floorMod(at.position() + lines, at.length() + 1)));
    } else if (turns != 0) {
      return moves.add(at -> at.place().ifPresent(place -> at.seek(place, turns, false)));
    } else if (key.letter() == '\n' || key.letter() == '\r') {
      return moves.add(Scrub::togglePlay);
    }
    return scrub != null
        && "[]".indexOf(key.letter()) >= 0
        && moves.add(at -> at.scaleSpeed(key.letter() == '[' ? 0.5 : 2));
  }

  private boolean mouse(MouseEvent event, LoadedSketch running) {
    Cards cards = windowResources.cards(running.applet().g).zoomed(zoom);
    PVector at = new PVector(event.getX(), event.getY()).div(cards.scale());
    Consumer<PVector> following = held;
    if (following != null && event.getAction() == MouseEvent.RELEASE) {
      held = null;
      onRelease.run();
      onRelease = () -> {};
    } else if (following != null) {
      following.accept(at);
    } else if (event.getAction() == MouseEvent.WHEEL && listing.spans(at.x)) {
      listing.scroll(3 * event.getCount());
      picker = null;
    } else if (event.getAction() == MouseEvent.PRESS) {
      held = grab(at, running, cards);
      Optional.ofNullable(held).ifPresent(grabbed -> grabbed.accept(at));
      return held != null;
    } else {
      lit = listing.at(at.x, at.y).filter(spot -> listing.literal(spot).isPresent());
      return event.getAction() == MouseEvent.CLICK && listing.at(at.x, at.y).isPresent();
    }
    return true;
  }

  /** What a press takes hold of, if anything. */
  private @Nullable Consumer<PVector> grab(PVector start, LoadedSketch running, Cards cards) {
    boolean looping = running.applet().isLooping();
    ColorPicker picking = picker;
    if (picking != null && picking.press(start.x, start.y)) {
      return listing
          .literal(new Listing.Spot(picking.line, picking.index))
          .map(this::tweak)
          .<Consumer<PVector>>map(tweak -> at -> tweak.paint(picking.pick(at.x, at.y), looping))
          .orElse(null);
    }
    picker = null;
    ScrubBar slider = bar;
    if (slider != null && slider.covers(start.x, start.y)) {
      if (!slider.isOnButton(start.x)) {
        return at -> moves.add(frame -> frame.seek(slider.share(at.x) * frame.length()));
      }
      moves.add(Scrub::togglePlay);
      return at -> {};
    }
    OptionalInt tab = listing.tabAt(start.x, start.y);
    listing.tab = tab.orElse(listing.tab);
    Listing.Spot spot = listing.at(start.x, start.y).orElse(null);
    Token literal =
        spot == null || scrub != null || !drawnAhead.isEmpty()
            ? null
            : listing.literal(spot).orElse(null);
    if (literal != null && literal.kind() == SourcePieces.Kind.NUMBER) {
      NumberDrag tweak = tweak(literal);
      return at -> tweak.move(at.x - start.x, looping);
    } else if (spot != null && literal != null) {
      picker =
          new ColorPicker(
              spot.line(), spot.index(), NumberDrag.rgb(literal.text()), start.x, start.y, cards);
    } else if (spot != null && isPaused(running)) {
      int place = LineCounter.place(listing.tab, spot.line() + 1);
      moves.add(frame -> frame.seek(place, 1, true));
    } else if (tab.isEmpty()) {
      return null;
    }
    return at -> {};
  }

  private NumberDrag tweak(Token literal) {
    NumberDrag tweak = new NumberDrag(draft, listing.tab, literal);
    onRelease = tweak::end;
    return tweak;
  }

  @Override
  public boolean replaceFrame(Runnable unwind) {
    LoadedSketch running = reloader.running().orElseThrow();
    if (scrubEnding || (scrub != null && !scrub.fitsCanvas())) {
      endScrub();
    }
    if (scrub == null
        && (moves.isEmpty()
            || !(windowResources.cards(running.applet().g).clean.demandCopy()
                || !running.applet().isLooping()))) {
      return false;
    }
    try {
      Scrub frame =
          scrub != null ? scrub : new Scrub(running, windowResources, session.notices(), unwind);
      scrub = frame;
      boolean moved = !moves.isEmpty() || frame.isPlaying();
      Stream.generate(moves::poll).takeWhile(Objects::nonNull).forEach(move -> move.accept(frame));
      frame.catchUp();
      int at = frame.place().orElse(-1);
      scrubPlace =
          new ScrubPlace(
              frame.position(),
              frame.length(),
              at < 0 ? 0 : LineCounter.source(at),
              at < 0 ? -1 : LineCounter.line(at) - 1,
              frame.variables().entrySet().stream()
                  .map(one -> one.getKey() + " = " + one.getValue())
                  .collect(Collectors.joining(",  ")));
      if (moved && open) {
        frame
            .place()
            .ifPresent(
                place -> listing.reveal(LineCounter.source(place), LineCounter.line(place) - 1));
      }
      PGraphics g = running.applet().g;
      g.beginDraw();
      frame.show();
      Workspace.of(session).redrawCards(windowResources.cards(g));
      if (open) {
        drawOverlay(windowResources.cards(g));
      }
      g.endDraw();
    } catch (SketchError | Failure e) {
      session.notices().warn("this frame cannot be followed line by line: " + e.getMessage());
      endScrub();
    }
    return scrub != null;
  }

  @Override
  public boolean hasNews() {
    return !moves.isEmpty()
        || scrubEnding
        || (open && (caret != followedCaret || !ahead.equals(drawnAhead)))
        || (scrub != null && scrub.isPlaying());
  }

  @Override
  public void detach() {
    endScrub();
  }

  private void endScrub() {
    if (scrub != null) {
      scrub.restore();
    }
    scrub = null;
    scrubPlace = null;
    scrubEnding = false;
    moves.clear();
  }

  @Override
  public void plan(Board board) {
    if (open) {
      board.wantCode();
    }
  }

  /** With no stage, only a remark and a mistake share the window with the code. */
  private Room roomWithoutStage(Cards cards) {
    Board board = new Board(cards.width(), cards.height(), 1, false);
    board.wantCode();
    board.addNotices(session.notices());
    Arrangement arrangement = Arranger.arrange(board);
    arrangement.cards().forEach(one -> cards.draw(one.card(), one.room()));
    return arrangement.code();
  }

  @Override
  public void drawOverlay(Cards window) {
    LoadedSketch running = reloader.running().orElseThrow();
    drawnAhead = ahead;
    Room given =
        Workspace.of(session)
            .arrangement()
            .map(Arrangement::code)
            .orElseGet(() -> roomWithoutStage(window));
    if (given.isEmpty()) {
      return;
    }
    boolean framed = windowResources.isPresenting();
    zoom = framed ? Math.max(SMALLEST_ZOOM, Math.min(1, given.width() / USUAL_WIDTH)) : 1;
    if (framed) {
      window.card(
          "code's back", "", given.left(), given.top(), given.width(), given.height(), ink -> {});
      given = new Room(given.left() + 4, given.top() + 4, given.right() - 4, given.bottom() - 4);
    }
    Cards cards = window.zoomed(zoom);
    Room room = given.times(1 / zoom);
    bar = isPaused(running) ? new ScrubBar(room) : null;
    List<Source> shown = drawnAhead.isEmpty() || scrub != null ? draft.shown() : drawnAhead;
    List<Source> saved = draft.saved();
    listing.lay(
        shown,
        new Room(
            room.left(),
            room.top(),
            room.right(),
            room.bottom() - (bar == null ? 0 : ScrubBar.HEIGHT + 4)));
    if (arriving) {
      listing.lead(LineCounter.source(pointedAt), LineCounter.line(pointedAt) - 1);
      arriving = false;
    }
    int typing = caret;
    if (typing != followedCaret && typing >= 0) {
      listing.reveal(LineCounter.source(typing), LineCounter.line(typing) - 1);
    }
    followedCaret = typing;
    int place = scrub == null ? (typing >= 0 ? typing : pointedAt) : scrub.place().orElse(-1);
    listing.draw(
        cards,
        place >= 0 && LineCounter.source(place) == listing.tab ? LineCounter.line(place) - 1 : -1,
        scrub == null ? lit : Optional.empty(),
        IntStream.range(0, shown.size())
            .mapToObj(
                i ->
                    i >= saved.size() || !Arrays.equals(shown.get(i).bytes(), saved.get(i).bytes()))
            .toList());
    if (bar != null) {
      bar.draw(cards, scrub);
    }
    if (picker != null) {
      picker.draw(cards);
    }
  }
}
