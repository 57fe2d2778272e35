package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.PictureLabel;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Board;
import fieldbook.internal.window.ui.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * One moment of a step, for a web page. Only the picture is made of pixels. Its labels and its
 * cards are text, which the browser draws at a readable size however small the picture is.
 *
 * @param tags HTML that lies over the picture
 * @param cards HTML that stands beside it
 */
record StepSnapshot(Picture picture, String tags, String cards) {
  /** Labels that are apart in a picture this narrow are apart in any wider one. */
  private static final float PHONE = 340;

  /** Lines and rings have their usual thickness in a picture that is shown this wide. */
  private static final float USUAL = 560;

  /** Draws the frame for a time. */
  static StepSnapshot of(Offscreen host, double time) {
    WindowResources resources = host.session().windowResources();
    List<PictureLabel> tags = new ArrayList<>();
    StringBuilder cards = new StringBuilder();
    List<PictureLabel> labels = new ArrayList<>();
    resources.setLabelCollector(labels::add);
    host.loaded().beforeDraw(labels::clear);
    host.overlay(
        () ->
            host.loaded()
                .context()
                .map(StepSnapshot::drawMarks)
                .ifPresent(
                    board -> {
                      tags.addAll(labels);
                      tags.addAll(board.tags());
                      board.beside().forEach(card -> cards.append(card.toSvg()));
                    }));
    Picture picture = host.pictureAt(time);
    return new StepSnapshot(
        picture,
        PictureLabel.spread(tags, PHONE, PHONE * picture.height() / picture.width()).stream()
            .map(StepSnapshot::html)
            .collect(Collectors.joining()),
        cards.toString());
  }

  private static Board drawMarks(LoadContext context) {
    WindowResources resources = context.session().windowResources();
    Cards whole = resources.cards(context.applet().g);
    Cards cards = whole.zoomed(whole.width() / USUAL);
    resources.setPictureZoom(USUAL / whole.width());
    Room room = new Room(0, 0, cards.width(), cards.height());
    Board board = new Board(room.width(), room.height(), room.width() / room.height(), true);
    Workspace.of(context.session()).plan(context, board);
    board
        .marks()
        .ifPresent(
            marks ->
                cards.clear(
                    "marks", 0, 0, room.width(), room.height(), ink -> marks.accept(ink, room)));
    return board;
  }

  private static String html(PictureLabel tag) {
    return String.format(
        Locale.ROOT,
        "<b style=\"left:%.1f%%;top:%.1f%%;color:#%06x;--size:%.1f\">%s</b>",
        100 * tag.across(),
        100 * tag.down(),
        tag.color() & 0xffffff,
        tag.size(),
        PageText.escape(tag.text()));
  }
}
