package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Draws a board as it has been arranged. A window keeps the last one, for the frames that a scrub
 * draws in the stage's place.
 */
record BoardPainter(Board board, Arrangement arrangement, Consumer<Cards> panel) {
  void draw(Cards cards, boolean withMarks) {
    Room picture = arrangement.picture();
    if (board.framesPicture || board.substitute != null) {
      cards.framePicture(board.substitute == null ? picture : Room.NONE);
    }
    if (board.substitute != null) {
      over(cards, picture, board.substitute);
    } else if (withMarks && board.isMarked()) {
      over(cards, picture, board::paintMarks);
    }
    arrangement.cards().forEach(one -> cards.draw(one.card(), one.room()));
    panel.accept(cards);
  }

  private static void over(Cards cards, Room room, BiConsumer<CardPainter, Room> paint) {
    if (!room.isEmpty()) {
      cards.clear(
          "marks",
          room.left(),
          room.top(),
          room.width(),
          room.height(),
          ink -> paint.accept(ink, room));
    }
  }
}
