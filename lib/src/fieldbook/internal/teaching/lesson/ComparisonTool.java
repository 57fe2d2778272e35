package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.window.ui.Arranger;
import fieldbook.internal.window.ui.Board;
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
  private static final float PITCH = 56;

  private @Nullable LoadContext context;
  private List<MethodComparison.Result> results = List.of();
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
  public void plan(Board board) {
    if (wanted && context != null && context.sceneController().isCurrent()) {
      Workers workers = context.session().options().workers();
      wanted = false;
      results =
          MethodComparison.of(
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
    float width = Arranger.COLUMN;
    Set<String> counted = results.get(0).counters().keySet();
    String work =
        counted.contains("cellsVisited") ? "cellsVisited" : counted.stream().findFirst().orElse("");
    double slowest = results.stream().mapToDouble(MethodComparison.Result::millis).max().orElse(1);
    double busiest =
        Math.max(1, results.stream().mapToLong(result -> result.counter(work)).max().orElse(1));
    board.addBeside(
        new Card(
            "comparison",
            width,
            38 + PITCH * results.size(),
            results,
            ink -> {
              ink.text("Every method, on one frame", 12, 20, CardPainter.TITLE, CardPainter.TEXT);
              for (int i = 0; i < results.size(); i++) {
                MethodComparison.Result result = results.get(i);
                float y = 46 + PITCH * i;
                ink.text(result.method(), 12, y, CardPainter.BOLD, CardPainter.TEXT);
                ink.right(
                    result.verdict(),
                    width - 12,
                    y,
                    CardPainter.PLAIN,
                    result.isEqual() ? CardPainter.DIM : CardPainter.AMBER);
                String time = Words.number(result.millis(), 3) + " ms";
                bar(ink, y + 16, width, result.millis() / slowest, time, CardPainter.AMBER);
                if (result.counters().containsKey(work)) {
                  bar(
                      ink,
                      y + 32,
                      width,
                      result.counter(work) / busiest,
                      Words.count(result.counter(work)) + " " + Words.unit(work),
                      CardPainter.BLUE);
                }
              }
            }));
  }

  private static void bar(
      CardPainter ink, float y, float width, double share, String label, int color) {
    float length = Math.max(2, (float) share * (width - 146));
    ink.box(12, y - 5, length, 10, 2, color);
    ink.text(label, 18 + length, y, CardPainter.PLAIN, CardPainter.TEXT);
  }
}
