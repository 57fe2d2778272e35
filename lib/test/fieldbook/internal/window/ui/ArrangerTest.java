package fieldbook.internal.window.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.Room;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Nothing covers anything else, whatever is on the board and however large the window is. */
class ArrangerTest {
  private final Random random = new Random(27);

  /** Holds an arrangement to its promise, by AWT's geometry and not by {@link Room}'s. */
  static void assertApart(Board board, Arrangement arrangement, String what) {
    List<Room> rooms = new ArrayList<>(List.of(arrangement.panel(), arrangement.code()));
    arrangement.cards().forEach(one -> rooms.add(one.room()));
    if (board.framesPicture) {
      rooms.add(arrangement.picture());
    }
    List<Rectangle2D> taken = new ArrayList<>();
    Rectangle2D window = new Rectangle2D.Float(0, 0, board.width, board.height);
    for (Room room : rooms) {
      Rectangle2D next =
          new Rectangle2D.Float(room.left(), room.top(), room.width(), room.height());
      if (!room.isEmpty()) {
        assertThat(window.contains(next)).as("%s: %s is in the window", what, room).isTrue();
        assertThat(taken).as("%s: %s", what, room).noneMatch(next::intersects);
        taken.add(next);
      }
    }
  }

  private Card card(float widest, float tallest) {
    return new Card(
        "", random.nextFloat(40, widest), random.nextFloat(20, tallest), null, ink -> {});
  }

  /** Text takes more lines where it has less width. */
  private Function<Float, Card> textOrNone(float area) {
    float amount = random.nextInt(3) == 0 ? 0 : random.nextFloat(area);
    return width ->
        amount == 0 ? Card.NONE : new Card("", width, 26 + amount / (width + 1), null, ink -> {});
  }

  @Test
  void anyBoardFitsAnyWindow() {
    for (int round = 0; round < 5000; round++) {
      float aspect = random.nextFloat(0.3f, 3);
      Board board =
          new Board(
              random.nextInt(30, 2500), random.nextInt(30, 1500), aspect, random.nextBoolean());
      board.panelHeight = random.nextInt(3) == 0 ? 0 : random.nextFloat(40, 1500);
      random.ints(random.nextInt(4)).forEach(any -> board.addBeside(card(Arranger.COLUMN, 600)));
      board.code = random.nextBoolean();
      board.footer = textOrNone(200_000);
      board.status = textOrNone(100);
      board.remark = textOrNone(20_000);
      board.problem = textOrNone(60_000);
      board.dialog = random.nextInt(5) == 0 ? card(640, 500) : Card.NONE;
      Arrangement arrangement = Arranger.arrange(board);
      assertApart(board, arrangement, "round " + round);
      Room picture = arrangement.picture();
      if (board.framesPicture && !picture.isEmpty()) {
        assertThat(picture.width() / picture.height()).isCloseTo(aspect, withinPercentage(0.1));
      }
      if (board.dialog.height() == 0) {
        assertThat(arrangement.cards().stream().map(Arrangement.Placed::card))
            .containsAll(board.sides);
      }
    }
  }
}
