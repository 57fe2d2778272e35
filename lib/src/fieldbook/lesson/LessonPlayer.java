package fieldbook.lesson;

import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.param.Setting;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import fieldbook.stage.panel.Layout;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.ui.Key;
import fieldbook.stage.ui.Tool;
import fieldbook.stage.ui.Workspace;
import java.awt.Font;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;

/** Plays a lesson: sets up each step, shows its caption, and marks its exercise as it is done. */
@Internal
public final class LessonPlayer implements Tool {
  /** Page Down has another code in an OpenGL window. */
  private static final Set<Integer> FORWARD =
      Set.of(
          PConstants.RIGHT,
          java.awt.event.KeyEvent.VK_PAGE_DOWN,
          (int) com.jogamp.newt.event.KeyEvent.VK_PAGE_DOWN);

  private static final Set<Integer> BACK =
      Set.of(PConstants.LEFT, java.awt.event.KeyEvent.VK_PAGE_UP);
  private static final Font CAPTION = Ink.PLAIN.deriveFont(15f);
  private static final float LINE = 21;

  private @Nullable Lesson lesson;
  private @Nullable Declarations declared;

  /**
   * The step that shows, and the one that has been turned to, which is set up at the next frame.
   */
  private int index;

  private int wanted;
  private boolean started;
  private boolean turning;

  /** Plays a lesson from a step, counted from 0, as soon as the sketch is ready. */
  public void start(Lesson lesson, int index) {
    this.lesson = lesson;
    this.index = index;
    wanted = index;
  }

  /** Swaps in an edited lesson, unless it has a mistake. */
  public void replace(Lesson edited) {
    Staging.verify(edited, Objects.requireNonNull(declared));
    lesson = edited;
    index = Math.min(index, edited.steps().size() - 1);
    go(index);
  }

  @Override
  public void attach(Declarations declared) {
    this.declared = declared;
    if (lesson != null && !started) {
      Staging.verify(lesson, declared);
      started = true;
      Workspace.of(declared.session).later(this::setUp);
    }
  }

  /** Each step gets a new load of the sketch, so that nothing of the last step is left in it. */
  private void go(int step) {
    wanted = Math.max(0, Math.min(step, Objects.requireNonNull(lesson).steps().size() - 1));
    if (!turning) {
      turning = true;
      Workspace.of(Objects.requireNonNull(declared).session).afresh(this::setUp);
    }
  }

  private void setUp(Declarations fresh) {
    Lesson playing = Objects.requireNonNull(lesson);
    turning = false;
    index = wanted;
    Lesson.Step step = playing.steps().get(index);
    Staging.stage(playing, step, fresh);
    fresh.session.layout.unfocus();
    Set<String> shown = step.names("show");
    Workspace workspace = Workspace.of(fresh.session);
    workspace
        .tool(ComparisonTool.class)
        .ifPresent(comparison -> comparison.show(shown.contains("compare")));
    workspace
        .tool(Inspector.class)
        .ifPresent(
            inspector ->
                inspector.show(shown.stream().anyMatch(name -> !name.equals("compare")), shown));
  }

  private Optional<Lesson.Step> step() {
    return Optional.ofNullable(lesson).map(playing -> playing.steps().get(index));
  }

  @Override
  public Map<String, String> keys() {
    return lesson == null ? Map.of() : Map.of("← →", "turn the lesson's steps");
  }

  @Override
  public boolean key(Key key) {
    boolean forward = FORWARD.contains(key.code());
    boolean ours =
        lesson != null
            && key.letter() == PConstants.CODED
            && (forward || BACK.contains(key.code()));
    if (ours) {
      go(wanted + (forward ? 1 : -1));
    }
    return ours;
  }

  @Override
  public boolean offers(Setting<?> setting) {
    return step()
        .map(
            step ->
                setting.group().equals(Layout.TOOL_GROUP)
                    || (step.names("live").contains(Words.key(setting.name()))
                        && isSketchs(setting)))
        .orElse(true);
  }

  private boolean isSketchs(Setting<?> setting) {
    return declared != null && declared.settings.all().contains(setting);
  }

  private static float width(Cards cards) {
    return Math.min(1000, cards.width() - 2 * Layout.MARGIN);
  }

  private static List<String> lines(Lesson.Step step, Cards cards) {
    return Ink.wrap(step.caption(), CAPTION, width(cards) - 32);
  }

  @Override
  public float footer(Cards cards) {
    return step()
        .map(step -> 52 + LINE * (lines(step, cards).size() + step.all("check").count()))
        .orElse(0f);
  }

  @Override
  public void draw(Cards cards, Room room) {
    if (lesson == null || declared == null) {
      return;
    }
    Declarations now = declared;
    Lesson.Step step = lesson.steps().get(index);
    String place = "←  " + (index + 1) + " of " + lesson.steps().size() + "  →";
    float width = width(cards);
    float height = footer(cards) - Layout.MARGIN;
    cards.card(
        "lesson",
        Layout.MARGIN,
        cards.height() - footer(cards),
        width,
        height,
        ink -> {
          ink.text(Ink.fit(step.title(), Ink.TITLE, width - 140), 16, 19, Ink.TITLE, Ink.BLUE);
          ink.right(place, width - 16, 19, Ink.PLAIN, Ink.DIM);
          float y = 43;
          for (String line : lines(step, cards)) {
            ink.text(line, 16, y, CAPTION, Ink.TEXT);
            y += LINE;
          }
          for (Lesson.Directive directive : step.all("check").toList()) {
            Check check = Check.parse(directive.value());
            double value = check.value(now);
            String reading =
                check.formula()
                    + (Double.isNaN(value) ? " cannot be measured" : " is " + Words.brief(value));
            ink.text(
                check.isMet(now) ? "✓  Right: " + reading : "○  Not yet: " + reading,
                16,
                y,
                Ink.TITLE,
                check.isMet(now) ? Ink.BLUE : Ink.AMBER);
            y += LINE;
          }
        });
  }
}
