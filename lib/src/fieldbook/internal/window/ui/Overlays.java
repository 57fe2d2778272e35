package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.Row;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.stage.Effect;
import java.util.List;
import java.util.Optional;
import processing.event.KeyEvent;

/** Gathers all that a stage's window shows besides the picture, has it arranged, and draws it. */
final class Overlays {
  private static final long HINT_NANOS = 4_000_000_000L;

  private final LoadContext context;
  private final Session session;
  private final WindowResources windowResources;
  private final Workspace workspace;
  private final StandardControls standardControls;
  private final StatusLine status;
  private final MouseRouter mouseRouter;
  private String lastHint = "";
  private long hintSince;

  Overlays(
      LoadContext context,
      StandardControls standardControls,
      StatusLine status,
      MouseRouter mouseRouter) {
    this.context = context;
    this.standardControls = standardControls;
    this.status = status;
    this.mouseRouter = mouseRouter;
    session = context.session();
    windowResources = session.windowResources();
    workspace = Workspace.of(session);
  }

  void draw(Cards cards) {
    cards.clean.keep();
    float aspect = (float) context.applet().width / context.applet().height;
    Board board = new Board(cards.width(), cards.height(), aspect, windowResources.isPresenting());
    Layout layout = windowResources.layout();
    // A tool learns which controls it has while it plans, so the panel comes after.
    workspace.plan(context, board);
    board.panelHeight =
        layout.list(
            session.options().sketch(),
            workspace.panelHidden ? List.of() : standardControls.settings());
    addMessages(board);
    Arrangement arrangement = Arranger.arrange(board);
    layout.fit(arrangement.panel());
    if (board.framesPicture && board.substitute == null && !arrangement.picture().isEmpty()) {
      windowResources.setPictureZoom(
          arrangement.picture().width() * cards.scale() / context.applet().width);
    }
    workspace.shown = new BoardPainter(board, arrangement, this::drawPanel);
    workspace.shown.draw(cards, true);
    workspace.tools().forEach(tool -> tool.arranged(cards, arrangement));
  }

  private void drawPanel(Cards cards) {
    if (!workspace.panelHidden) {
      context.controls().panel().draw(cards);
    }
  }

  private void addMessages(Board board) {
    boolean shown = !workspace.panelHidden;
    String hint = hint();
    boolean hinting = board.width < 560 && !session.notices().isEditorOpen();
    String modifier = context.isClaimed(typed(shown ? '?' : 'h')) ? "Ctrl+" : "";
    if (!hint.isEmpty()) {
      board.status = room -> Help.hint(hint, room);
    } else if ((shown && board.substitute == null) || workspace.recorder.isRecording() || hinting) {
      board.status = room -> status.card(room, shown, modifier);
    }
    board.addNotices(session.notices());
    float room = board.width - 2 * Layout.MARGIN;
    if (workspace.prompt.isOpen()) {
      board.dialog = workspace.prompt.card(room);
    } else if (workspace.helping) {
      List<Effect> effects = context.effects().all(Effect.class);
      board.dialog = Help.keys(room, session.options(), context.is3D(), workspace.tools(), effects);
    }
  }

  /** The chosen row's help has the status line for a while, and then gives it back. */
  private String hint() {
    String help = chosenRow().map(Row::help).orElse("");
    if (!help.equals(lastHint)) {
      lastHint = help;
      hintSince = System.nanoTime();
    }
    return System.nanoTime() - hintSince < HINT_NANOS ? help : "";
  }

  /** The row that the keyboard is on, or else the one under the pointer. */
  Optional<Row> chosenRow() {
    return windowResources
        .layout()
        .focused()
        .or(() -> mouseRouter.hovered(windowResources.cards(context.applet().g).scale()));
  }

  private static KeyEvent typed(char letter) {
    return new KeyEvent(null, 0, KeyEvent.PRESS, 0, letter, 0);
  }
}
