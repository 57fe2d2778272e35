package fieldbook.internal.teaching.lesson;

import fieldbook.effect.Inspection;
import fieldbook.effect.Mouse;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Stepper;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Board;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import fieldbook.stage.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;

/** I: looks inside one of the sketch's effects. While it is off it does nothing at all. */
public final class Inspector implements Tool {
  /** The page that only plots the sketch's measures. */
  private static final String MEASURES = "measures";

  private @Nullable LoadContext context;
  private boolean on;
  private ChoiceSetting<String> page = new ChoiceSetting<>("inspect", MEASURES);
  private final Map<String, SwitchSetting> overlays = new TreeMap<>();
  private List<AbstractSetting<?>> asked = List.of();
  private float tallest;
  private List<Object> tallestOf = List.of();

  /**
   * What a lesson's step has named. The panel then keeps to that, and leaves the room to others.
   */
  private Set<String> named = Set.of();

  /**
   * What can be inspected, by name. The last effect comes first: it works on the others' results.
   */
  private static Map<String, Effect> pages(LoadContext context) {
    List<Map.Entry<String, Effect>> effects = new ArrayList<>(context.effects().named().entrySet());
    Collections.reverse(effects);
    Map<String, Effect> pages = new LinkedHashMap<>();
    effects.stream()
        .filter(effect -> Stepper.overrides(effect.getValue(), "inspect", Inspection.class))
        .forEach(effect -> pages.put(effect.getKey(), effect.getValue()));
    if (!context.measures().isEmpty()) {
      pages.put(MEASURES, new Effect() {});
    }
    return pages;
  }

  /** All that a lesson can ask it to show of this sketch. */
  static List<String> showable(LoadContext context) {
    Map<String, Effect> pages = pages(context);
    return Stream.concat(
            pages.keySet().stream(),
            pages.values().stream().flatMap(effect -> effect.overlays().keySet().stream().sorted()))
        .toList();
  }

  @Override
  public void attach(LoadContext context) {
    this.context = context;
    turnTo(context, Set.of(page.get()));
  }

  /** Turns to the effect that is named, or whose overlay is, and switches on only those named. */
  void show(boolean on, Set<String> names) {
    this.on = on;
    named = names;
    tallest = 0;
    overlays.clear();
    asked = List.of();
    if (context != null) {
      turnTo(context, names);
      overlays().forEach(overlay -> overlay.set(names.contains(Words.key(overlay.name()))));
    }
  }

  private void turnTo(LoadContext context, Set<String> names) {
    Map<String, Effect> pages = pages(context);
    page =
        new ChoiceSetting<>("inspect", pages.keySet().stream().findFirst().orElse(MEASURES))
            .group(Layout.TOOL_GROUP)
            .help("which effect; Shift+I");
    pages.keySet().forEach(name -> page.or(name, name));
    Stream.concat(
            pages.keySet().stream().filter(names::contains),
            pages.entrySet().stream()
                .filter(
                    one ->
                        one.getValue().overlays().keySet().stream()
                            .map(Words::key)
                            .anyMatch(names::contains))
                .map(Map.Entry::getKey))
        .findFirst()
        .ifPresent(page::set);
  }

  private Optional<Effect> effect() {
    return Optional.ofNullable(on && context != null ? pages(context).get(page.get()) : null);
  }

  private List<SwitchSetting> overlays() {
    return new TreeMap<>(effect().map(Effect::overlays).orElse(Map.of()))
        .entrySet().stream()
            .map(
                overlay ->
                    overlays.computeIfAbsent(
                        Words.key(overlay.getKey()),
                        key ->
                            new SwitchSetting(overlay.getKey(), false)
                                .group(Layout.TOOL_GROUP)
                                .help(overlay.getValue())))
            .toList();
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("I", page.names().size() > 1 ? "inspect; Shift: the next" : "inspect");
  }

  @Override
  public List<AbstractSetting<?>> controls() {
    List<AbstractSetting<?>> controls =
        new ArrayList<>(
            on && named.isEmpty() && page.names().size() > 1 ? List.of(page) : List.of());
    overlays().stream()
        .filter(overlay -> named.isEmpty() || named.contains(Words.key(overlay.name())))
        .forEach(controls::add);
    controls.addAll(asked);
    return controls;
  }

  @Override
  public boolean key(Key key) {
    if (key.letter() != 'i' || context == null) {
      return false;
    }
    if (on && key.shift() && page.names().size() > 1) {
      named = Set.of();
      page.select(page.index() + 1);
    } else {
      show(!on, Set.of());
    }
    Workspace.of(context.session())
        .tool(ComparisonTool.class)
        .ifPresent(comparison -> comparison.show(false));
    if (on && effect().isEmpty()) {
      context
          .session()
          .notices()
          .say(
              "There is nothing to inspect: this sketch has no measure, and no effect with inspect().");
    }
    return true;
  }

  @Override
  public boolean click(Mouse mouse) {
    return mouse.button() == PConstants.LEFT
        && !mouse.isShiftDown()
        && effect().filter(effect -> effect.pick(mouse)).isPresent();
  }

  @Override
  public void plan(Board board) {
    Effect effect = effect().orElse(null);
    if (effect == null
        || context == null
        || Workspace.of(context.session())
            .tool(ComparisonTool.class)
            .filter(ComparisonTool::isShowing)
            .isPresent()) {
      return;
    }
    Predicate<String> shows =
        name ->
            Optional.ofNullable(overlays.get(Words.key(name)))
                .filter(SwitchSetting::get)
                .isPresent();
    WindowResources resources = context.session().windowResources();
    float scale = resources.cards(context.applet().g).scale() / resources.pictureZoom();
    InspectorCard card =
        new InspectorCard(context.viewport(), scale, context.session().isWindow(), shows, asked);
    effect.inspect(card);
    card.plotMeasures(context.measures(), context.sceneState().clock().time());
    asked = card.controls;
    // The card does not shrink again, or the picture beside it would jump as the pointer moves.
    List<Object> subject =
        List.of(page.get(), overlays().stream().map(SwitchSetting::get).toList());
    tallest = card.addTo(board, subject.equals(tallestOf) ? tallest : 0);
    tallestOf = subject;
  }
}
