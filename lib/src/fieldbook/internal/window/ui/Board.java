package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.stage.run.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that a window is to show in one frame, with no places yet. The stage and the tools add to it,
 * and then the {@link Arranger} finds room for everything at once.
 */
public final class Board {
  /** The window's size, in the cards' units. */
  public final float width;

  public final float height;

  /** The picture's width over its height. */
  final float aspect;

  /** Whether the picture shrinks, so that nothing covers it. If not, it fills the window. */
  final boolean framesPicture;

  final List<Card> sides = new ArrayList<>();
  float panelHeight;
  boolean code;
  @Nullable BiConsumer<CardPainter, Room> marks;
  @Nullable BiConsumer<CardPainter, Room> substitute;

  // Each of these gives its card for a width.
  Function<Float, Card> footer = room -> Card.NONE;
  Function<Float, Card> status = room -> Card.NONE;
  Function<Float, Card> remark = room -> Card.NONE;
  Function<Float, Card> problem = room -> Card.NONE;

  /** The help or a question. Whatever it would touch is left out. */
  Card dialog = Card.NONE;

  public Board(float width, float height, float aspect, boolean framesPicture) {
    this.width = width;
    this.height = height;
    this.aspect = aspect;
    this.framesPicture = framesPicture;
  }

  /** Adds a card to the column beside the picture. */
  public void addBeside(Card card) {
    if (card.height() > 0) {
      sides.add(card);
    }
  }

  public List<Card> beside() {
    return sides;
  }

  /** Sets the card along the bottom, which is made for whatever width it gets. */
  public void setFooter(Function<Float, Card> forWidth) {
    footer = forWidth;
  }

  /** Adds the remark and the mistake, if there are any. */
  public void addNotices(Notices notices) {
    problem = notices::problemCard;
    // A remark above the status line would make a framed picture jump, so it takes that line.
    if (framesPicture && notices.remarkCard(width).height() > 0) {
      status = notices::remarkCard;
    } else {
      remark = notices::remarkCard;
    }
  }

  /** Asks for room for the code view. */
  public void wantCode() {
    code = true;
  }

  /** Sets what is drawn over the picture, from the top left corner of the picture's room. */
  public void setMarks(BiConsumer<CardPainter, Room> paint) {
    marks = paint;
  }

  /** Draws those marks, for a picture in a room. */
  public void paintMarks(CardPainter ink, Room picture) {
    if (marks != null) {
      marks.accept(ink, picture);
    }
  }

  /** Has something else drawn in the picture's place. It gets all the room that there is. */
  public void replacePicture(BiConsumer<CardPainter, Room> paint) {
    substitute = paint;
  }
}
