package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.Room;
import java.util.List;

/**
 * Where everything on a {@link Board} goes. No two of these rooms overlap, unless the picture fills
 * the window. Something that is not shown has an empty room.
 *
 * @param mistake where a mistake's card is, or would start if there were one
 */
public record Arrangement(Room picture, Room panel, Room code, Room mistake, List<Placed> cards) {
  /** A card, and its room. */
  public record Placed(Card card, Room room) {}
}
