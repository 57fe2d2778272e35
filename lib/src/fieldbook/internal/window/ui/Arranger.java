package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.Room;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Finds room for all that is on a {@link Board}. Each thing is cut from an edge of the room that is
 * still free, so nothing can overlap. There are a few plans for the order of the cuts, and the one
 * wins that leaves the picture and the code largest, and shrinks the cards least.
 *
 * <pre>
 *   footer across          column to the bottom     picture in the column
 *  +-------+---------+     +-------+---------+      +---------+-------+
 *  | panel |         |     | panel | picture |      | panel   |       |
 *  | cards | picture |     | cards |         |      | picture | code  |
 *  +-------+---------+     |       +---------+      +---------+-------+
 *  | footer          |     |       | footer  |      | footer          |
 *  +-----------------+     +-------+---------+      +-----------------+
 * </pre>
 */
public final class Arranger {
  /** The width of the column, and so of a card beside the picture. */
  public static final float COLUMN = 236;

  private static final float GAP = 8;
  private static final float SHORTEST_PANEL = 90;

  /** The code reads well in so much room. */
  private static final float CODE_WIDTH = 540;

  private static final float CODE_HEIGHT = 330;

  /** Where the panel and the cards beside the picture go. */
  private enum Column {
    /** The panel at the left, with the cards under it. */
    LEFT,
    /** The same with the picture between them, which leaves the middle to the code. */
    WITH_PICTURE,
    /** The panel at the left, and the cards at the right. */
    SPLIT,
    /** A short panel with no cards, above the picture. */
    ABOVE
  }

  /** One order of the cuts. {@code width} is that of the panel's column. */
  private record Plan(boolean footerAcross, Column column, float width) {}

  private final Board board;
  private final Plan plan;
  private final List<Arrangement.Placed> placed = new ArrayList<>();
  private Room free;
  private Room picture;
  private Room panel = Room.NONE;
  private Room code = Room.NONE;
  private final Room mistake;

  public static Arrangement arrange(Board board) {
    return plans(board).stream()
        .map(plan -> new Arranger(board, plan))
        .max(Comparator.comparingDouble(Arranger::merit))
        .orElseThrow()
        .result();
  }

  private static List<Plan> plans(Board board) {
    float width = Math.min(COLUMN, 0.42f * board.width);
    if (!board.framesPicture) {
      float between = board.width - 2 * COLUMN - 4 * Layout.MARGIN;
      boolean split =
          board.panelHeight == 0
              || board.sides.isEmpty()
              || between >= (board.code ? CODE_WIDTH : 0);
      return List.of(
          split ? new Plan(true, Column.SPLIT, Layout.WIDTH) : new Plan(true, Column.LEFT, width));
    }
    List<Plan> plans = new ArrayList<>();
    for (boolean across : List.of(true, false)) {
      plans.add(new Plan(across, Column.LEFT, width));
      if (board.code) {
        for (float share : List.of(0f, 0.35f, 0.4f, 0.45f)) {
          plans.add(new Plan(across, Column.WITH_PICTURE, Math.max(width, share * board.width)));
        }
      }
    }
    if (!board.code && board.sides.isEmpty() && board.panelHeight > 0) {
      plans.add(new Plan(true, Column.ABOVE, width));
    }
    return plans;
  }

  private Arranger(Board board, Plan plan) {
    this.board = board;
    this.plan = plan;
    picture = new Room(0, 0, board.width, board.height);
    free =
        Room.at(
            Layout.MARGIN,
            Layout.MARGIN,
            Math.max(0, board.width - 2 * Layout.MARGIN),
            Math.max(0, board.height - 2 * Layout.MARGIN));
    if (plan.footerAcross()) {
      cutFooter();
    }
    boolean withPicture = plan.column() == Column.WITH_PICTURE;
    List<Card> left = plan.column() == Column.SPLIT ? List.of() : board.sides;
    if (plan.column() == Column.ABOVE) {
      Room strip = cutTop(board.panelHeight);
      panel =
          Room.at(strip.left(), strip.top(), Math.min(plan.width(), strip.width()), strip.height());
    } else if (board.panelHeight > 0 || !left.isEmpty() || withPicture) {
      fillColumn(cutLeft(plan.width()), board.panelHeight, withPicture, left);
    }
    if (!plan.footerAcross()) {
      cutFooter();
    }
    Card problem = board.problem.apply(free.width());
    mistake = cutTop(Math.min(problem.height(), free.height() / 2));
    place(problem, mistake);
    if (plan.column() == Column.SPLIT && !board.sides.isEmpty()) {
      fillColumn(cutRight(COLUMN), 0, false, board.sides);
    }
    cutBottom(board.remark, 0.3f);
    if (board.framesPicture && !withPicture) {
      Room room = board.code ? cutTop(0.35f * free.height()) : free;
      picture = board.substitute != null ? room : room.centred(board.aspect, room.width());
      // Beside a column, it lines up with the top of that.
      if (room.left() > Layout.MARGIN) {
        picture = Room.at(picture.left(), room.top(), picture.width(), picture.height());
      }
    } else if (!board.framesPicture && board.substitute != null) {
      picture = free;
    }
    code = board.code ? free : Room.NONE;
  }

  private void cutFooter() {
    cutBottom(board.footer, 0.6f);
    cutBottom(board.status, 0.3f);
  }

  /** The panel goes on top, and scrolls before the cards shrink. The picture keeps its width. */
  private void fillColumn(Room column, float panelHeight, boolean withPicture, List<Card> cards) {
    Room rest = free;
    free = column;
    float pictureHeight = withPicture ? column.width() / board.aspect + GAP : 0;
    float cardsHeight = 0;
    for (Card card : cards) {
      cardsHeight += card.height() * Math.min(1, column.width() / card.width()) + GAP;
    }
    float below = pictureHeight + cardsHeight;
    if (panelHeight > 0) {
      panel = cutTop(Math.min(panelHeight, Math.max(SHORTEST_PANEL, column.height() - below)));
    }
    float zoom = below == 0 ? 1 : Math.min(1, (free.height() + GAP) / below);
    if (withPicture) {
      picture = cutTop(zoom * pictureHeight - GAP).centred(board.aspect, column.width());
    }
    for (Card card : cards) {
      float high = card.height() * Math.min(1, column.width() / card.width());
      place(card, cutTop(zoom * (high + GAP) - GAP));
    }
    free = rest;
  }

  private void place(Card card, Room room) {
    if (card.height() > 0) {
      placed.add(new Arrangement.Placed(card, room));
    }
  }

  private Room cutLeft(float width) {
    float edge = Math.min(free.right(), free.left() + width);
    Room cut = new Room(free.left(), free.top(), edge, free.bottom());
    free = new Room(Math.min(free.right(), edge + GAP), free.top(), free.right(), free.bottom());
    return cut;
  }

  private Room cutRight(float width) {
    float edge = Math.max(free.left(), free.right() - width);
    Room cut = new Room(edge, free.top(), free.right(), free.bottom());
    free = new Room(free.left(), free.top(), Math.max(free.left(), edge - GAP), free.bottom());
    return cut;
  }

  private Room cutTop(float height) {
    float edge = Math.min(free.bottom(), free.top() + Math.max(0, height));
    Room cut = new Room(free.left(), free.top(), free.right(), edge);
    float next = Math.min(free.bottom(), height > 0 ? edge + GAP : edge);
    free = new Room(free.left(), next, free.right(), free.bottom());
    return cut;
  }

  /** A card that would take more than a share of the free height is drawn smaller. */
  private void cutBottom(Function<Float, Card> forWidth, float share) {
    Card card = forWidth.apply(free.width());
    if (card.height() > 0) {
      float edge = free.bottom() - Math.min(card.height(), share * free.height());
      float right = Math.min(free.right(), free.left() + card.width());
      place(card, new Room(free.left(), edge, right, free.bottom()));
      free = new Room(free.left(), free.top(), free.right(), Math.max(free.top(), edge - GAP));
    }
  }

  /** Small text is worse than a small picture, or than a panel that scrolls. */
  private double merit() {
    double merit = Math.sqrt(picture.width() * picture.height());
    // Steps look alike unless another plan is clearly better.
    if (!plan.footerAcross() || plan.column() == Column.ABOVE) {
      merit *= 0.92;
    }
    for (Arrangement.Placed one : placed) {
      merit *= Math.pow(one.card().zoomIn(one.room()), 3);
    }
    if (board.panelHeight > 0) {
      merit *= panel.height() / board.panelHeight;
    }
    if (board.code) {
      double fits =
          Math.min(1, code.width() / CODE_WIDTH) * Math.min(1, code.height() / CODE_HEIGHT);
      merit *= fits * fits;
    }
    return merit;
  }

  private Arrangement result() {
    Card dialog = board.dialog;
    Room inside = Room.at(4, 4, Math.max(0, board.width - 8), Math.max(0, board.height - 8));
    Room front =
        dialog.height() > 0
            ? inside.centred(dialog.width() / dialog.height(), dialog.width())
            : Room.NONE;
    placed.removeIf(one -> one.room().overlaps(front));
    place(dialog, front);
    return new Arrangement(
        board.framesPicture && picture.overlaps(front) ? Room.NONE : picture,
        panel.overlaps(front) ? Room.NONE : panel,
        code.overlaps(front) ? Room.NONE : code,
        mistake,
        placed);
  }
}
