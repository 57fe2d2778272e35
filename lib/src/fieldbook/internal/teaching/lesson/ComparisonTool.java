package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.stage.Effect;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** C: bars of each method's time and work, on the frame that was showing. */
public final class ComparisonTool implements Tool {
  private static final long NANOS_EACH = 250_000_000;
  private static final long LONGEST_NANOS = 2_000_000_000L;
  private static final float PITCH = 44;

  private @Nullable LoadContext context;
  private List<Comparison.Result> results = List.of();
  private boolean wanted;

  @Override
  public void attach(LoadContext context) {
    this.context = context;
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("C", "compare the methods");
  }

  @Override
  public boolean key(Key key) {
    boolean ours = key.letter() == 'c';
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
    if (wanted && context != null && context.sceneController().isCurrent()) {
      Workers workers = context.session().options().workers();
      wanted = false;
      results =
          Comparison.of(
              context.effects().all(Effect.class), NANOS_EACH, () -> workers.allow(LONGEST_NANOS));
      workers.allow(0);
      if (results.isEmpty()) {
        context
            .session()
            .notices()
            .say("This sketch has only one method, so there is nothing to compare.");
      }
    }
    if (results.isEmpty()) {
      return;
    }
    float width = Math.min(cards.width() < 1000 ? 320 : 400, room.right() - room.left());
    Set<String> counted = results.get(0).counters().keySet();
    String work =
        counted.contains("cellsVisited") ? "cellsVisited" : counted.stream().findFirst().orElse("");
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
          ink.text("Every method, on one frame", 14, 20, CardPainter.TITLE, CardPainter.TEXT);
          for (int i = 0; i < results.size(); i++) {
            Comparison.Result result = results.get(i);
            float y = 50 + PITCH * i;
            ink.text(result.method(), 14, y, CardPainter.BOLD, CardPainter.TEXT);
            ink.text(
                result.verdict(),
                14,
                y + 17,
                CardPainter.PLAIN,
                result.isEqual() ? CardPainter.DIM : CardPainter.AMBER);
            String time = Words.number(result.millis(), 3) + " ms";
            bar(ink, y, width, result.millis() / slowest, time, CardPainter.AMBER);
            if (result.counters().containsKey(work)) {
              bar(
                  ink,
                  y + 17,
                  width,
                  result.counter(work) / busiest,
                  Words.count(result.counter(work)) + " " + Words.unit(work),
                  CardPainter.BLUE);
            }
          }
        });
  }

  private static void bar(
      CardPainter ink, float y, float width, double share, String label, int color) {
    float length = Math.max(2, (float) share * (width - 232));
    ink.box(96, y - 6, length, 12, 2, color);
    ink.text(label, 102 + length, y, CardPainter.PLAIN, CardPainter.TEXT);
  }
}
