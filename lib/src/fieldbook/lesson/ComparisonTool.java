package fieldbook.lesson;

import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.base.Workers;
import fieldbook.stage.Act;
import fieldbook.stage.Tool;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.event.KeyEvent;

/** C: bars of each method's time and work, on the frame that was showing. */
@Internal
public final class ComparisonTool implements Tool {
  private static final long NANOS_EACH = 250_000_000;
  private static final long LONGEST_NANOS = 2_000_000_000L;
  private static final float PITCH = 44;

  private @Nullable Act act;
  private List<Comparison.Result> results = List.of();
  private boolean wanted;

  @Override
  public void attach(Act act) {
    this.act = act;
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("C", "compare the methods");
  }

  @Override
  public boolean key(KeyEvent event) {
    boolean ours = Character.toLowerCase(event.getKey()) == 'c';
    if (ours) {
      show(results.isEmpty());
    }
    return ours;
  }

  void show(boolean on) {
    wanted = on;
    results = List.of();
  }

  boolean isShowing() {
    return !results.isEmpty();
  }

  @Override
  public void draw(Cards cards, Room room) {
    if (wanted && act != null && act.isCurrent()) {
      Workers workers = act.backstage().venue.workers();
      wanted = false;
      results = Comparison.of(act.computations(), NANOS_EACH, () -> workers.allow(LONGEST_NANOS));
      workers.allow(0);
      if (results.isEmpty()) {
        act.backstage()
            .notices
            .say("This sketch has only one method, so there is nothing to compare.");
      }
    }
    if (results.isEmpty()) {
      return;
    }
    float width = Math.min(cards.width() < 1000 ? 320 : 400, room.right() - room.left());
    String work =
        results.get(0).counters().containsKey("cellsVisited") ? "cellsVisited" : "samplesTaken";
    double slowest = results.stream().mapToDouble(Comparison.Result::millis).max().orElse(1);
    double busiest =
        Math.max(1, results.stream().mapToLong(result -> result.counter(work)).max().orElse(1));
    cards.card(
        "comparison",
        room.right() - width,
        room.top(),
        width,
        44 + PITCH * results.size(),
        ink -> {
          ink.text("Every method, on one frame", 14, 20, Ink.TITLE, Ink.TEXT);
          for (int i = 0; i < results.size(); i++) {
            Comparison.Result result = results.get(i);
            float y = 50 + PITCH * i;
            ink.text(result.method(), 14, y, Ink.BOLD, Ink.TEXT);
            ink.text(
                result.verdict(),
                14,
                y + 17,
                Ink.PLAIN,
                result.differences() == 0 ? Ink.DIM : Ink.AMBER);
            String time =
                (result.differences() < 0 ? "over " : "")
                    + Words.number(result.millis(), 3)
                    + " ms";
            bar(ink, y, width, result.millis() / slowest, time, Ink.AMBER);
            bar(
                ink,
                y + 17,
                width,
                result.counter(work) / busiest,
                Words.count(result.counter(work))
                    + (work.startsWith("cells") ? " cells" : " samples"),
                Ink.BLUE);
          }
        });
  }

  private static void bar(Ink ink, float y, float width, double share, String label, int color) {
    float length = Math.max(2, (float) share * (width - 232));
    ink.box(96, y - 6, length, 12, 2, color);
    ink.text(label, 102 + length, y, Ink.PLAIN, Ink.TEXT);
  }
}
