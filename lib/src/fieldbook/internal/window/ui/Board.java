package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.PictureLabel;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.stage.run.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
  private final List<PictureLabel> tags = new ArrayList<>();
  float panelHeight;
  boolean code;
  private @Nullable BiConsumer<CardPainter, Room> marks;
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

  public Optional<BiConsumer<CardPainter, Room>> marks() {
    return Optional.ofNullable(marks);
  }

  /** The words on the picture, to which a tool may add. */
  public List<PictureLabel> tags() {
    return tags;
  }

  boolean isMarked() {
    return marks != null || !tags.isEmpty();
  }

  /** Draws the marks and the tags, for a picture in a room. */
  void paintMarks(CardPainter ink, Room picture) {
    marks().ifPresent(paint -> paint.accept(ink, picture));
    for (PictureLabel tag : PictureLabel.spread(tags, picture.width(), picture.height())) {
      ink.tag(
          tag.text(), tag.across() * picture.width(), tag.down() * picture.height(), tag.color());
    }
  }

  /** Has something else drawn in the picture's place. It gets all the room that there is. */
  public void replacePicture(BiConsumer<CardPainter, Room> paint) {
    substitute = paint;
  }
}
