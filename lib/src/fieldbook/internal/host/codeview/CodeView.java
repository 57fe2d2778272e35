package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.KeepTool;
import fieldbook.internal.host.live.WorkingCopy;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * What L shows: the source over the picture. It hands the mouse and the keys to a drag, a picker or
 * a scrub.
 */
public final class CodeView implements Tool {
  /** In a lesson, the code is drawn smaller if its room is narrower than this. */
  private static final float USUAL_WIDTH = 750;

  private static final float SMALLEST_ZOOM = 0.8f;

  private final Session session;
  private final WindowResources windowResources;
  private final Scrubber scrubber;
  private final CodeMouse mouse;
  private final WorkingCopy workingCopy;
  private final Reloader reloader;
  private final KeepTool keep;
  private final CodeOverlay overlay = new CodeOverlay();
  private boolean open;

  /** How much of its usual size the code has, in the room that it was last given. */
  private float zoom = 1;

  /** The place that a lesson has asked for, or -1; and whether it is yet to be scrolled to. */
  private int pointedAt = -1;

  private boolean arriving;

  /** The place of an editor's caret, or -1. */
  private volatile int caret = -1;

  private int followedCaret = -1;

  /** An editor's text while it is ahead of what runs; else empty. */
  private volatile List<Source> ahead = List.of();

  private List<Source> drawnAhead = List.of();

  private CodeView(Session session, WorkingCopy workingCopy, Reloader reloader) {
    this.session = session;
    windowResources = session.windowResources();
    this.workingCopy = workingCopy;
    this.reloader = reloader;
    keep = new KeepTool(workingCopy, session.notices());
    scrubber = new Scrubber(session);
    mouse = new CodeMouse(overlay, workingCopy, scrubber);
  }

  public static CodeView on(Session session, WorkingCopy workingCopy, Reloader reloader) {
    CodeView view = new CodeView(session, workingCopy, reloader);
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
    overlay.folds = folds;
  }

  /** Keeps an editor's caret in sight; a line of -1 for none. Any thread may call this. */
  public void followCaret(int tab, int line) {
    caret = line < 0 ? -1 : LineCounter.place(tab, line + 1);
  }

  /** Shows an editor's text that has not been run yet; none to show what runs. Any thread may. */
  public void showAhead(List<Source> typed) {
    ahead = typed;
  }

  public Scrubber scrubber() {
    return scrubber;
  }

  @Override
  public boolean hasOverlay() {
    return open;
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
        event instanceof MouseEvent pointer
            ? mouse.handle(pointer, running, windowResources.cards(running.applet().g).zoomed(zoom))
            : Key.of((KeyEvent) event)
                .filter(key -> press(key, hostKey.isPresent(), running))
                .isPresent();
    return taken || scrubber.isOn();
  }

  private boolean press(Key key, boolean isHostKey, LoadedSketch running) {
    char letter = key.letter();
    boolean staged = running.context().isPresent();
    if (letter == PConstants.ESC || (letter == 'l' && (isHostKey || scrubber.isOn()))) {
      open = letter == PConstants.ESC && mouse.picker != null;
      scrubber.end();
      mouse.picker = null;
    } else if (key.page() != 0) {
      scrubber.end();
      return false; // A clicker goes on to turn the lesson's step.
    } else if (letter == ' ' && scrubber.isOn()) {
      scrubber.end();
      return !staged; // A stage has its clock to start again.
    } else if (letter == ' ' && !staged) {
      scrubber.move(any -> {});
    } else if (letter == '\t' && workingCopy.shown().size() > 1) {
      overlay.tab += key.shift() ? -1 : 1;
      mouse.picker = null;
    } else if (key.control() && (letter == 'z' || letter == 'y')) {
      mouse.picker = null;
      return workingCopy.undo(letter == 'y' || key.shift());
    } else if (scrubber.isPaused(running)) {
      return scrubber.steer(key);
    } else {
      int rows = key.arrow(PConstants.UP, PConstants.DOWN);
      overlay.scroll(key.shift() ? 0 : 3 * rows);
      return rows != 0 && !key.shift();
    }
    return true;
  }

  @Override
  public boolean replaceFrame(Runnable unwind) {
    return scrubber.draw(
        reloader.running().orElseThrow(),
        unwind,
        place -> {
          if (open) {
            overlay.reveal(LineCounter.source(place), LineCounter.line(place) - 1);
          }
        },
        cards -> {
          Workspace.of(session).redrawCards(cards);
          if (open) {
            drawOverlay(cards);
          }
        });
  }

  @Override
  public boolean hasNews() {
    return scrubber.hasNews() || (open && (caret != followedCaret || !ahead.equals(drawnAhead)));
  }

  @Override
  public void detach() {
    scrubber.end();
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
    Scrub scrub = scrubber.scrub();
    ScrubBar bar = scrubber.isPaused(running) ? new ScrubBar(room) : null;
    mouse.bar = bar;
    mouse.showsWhatRuns = drawnAhead.isEmpty();
    List<Source> shown = drawnAhead.isEmpty() || scrub != null ? workingCopy.shown() : drawnAhead;
    List<Source> saved = workingCopy.saved();
    overlay.lay(
        shown,
        new Room(
            room.left(),
            room.top(),
            room.right(),
            room.bottom() - (bar == null ? 0 : ScrubBar.HEIGHT + 4)));
    if (arriving) {
      overlay.lead(LineCounter.source(pointedAt), LineCounter.line(pointedAt) - 1);
      arriving = false;
    }
    int typing = caret;
    if (typing != followedCaret && typing >= 0) {
      overlay.reveal(LineCounter.source(typing), LineCounter.line(typing) - 1);
    }
    followedCaret = typing;
    int place = scrub == null ? (typing >= 0 ? typing : pointedAt) : scrub.place().orElse(-1);
    overlay.draw(
        cards,
        place >= 0 && LineCounter.source(place) == overlay.tab ? LineCounter.line(place) - 1 : -1,
        scrub == null ? mouse.lit : Optional.empty(),
        IntStream.range(0, shown.size())
            .mapToObj(
                i ->
                    i >= saved.size() || !Arrays.equals(shown.get(i).bytes(), saved.get(i).bytes()))
            .toList());
    if (bar != null) {
      bar.draw(cards, scrub);
    }
    if (mouse.picker != null) {
      mouse.picker.draw(cards);
    }
  }
}
