package fieldbook.lesson;

import fieldbook.base.Internal;
import fieldbook.param.Setting;
import fieldbook.stage.Act;
import fieldbook.stage.Tool;
import fieldbook.stage.panel.Cards;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** I: looks inside the running computation. While it is off it does nothing at all. */
@Internal
public final class Inspector implements Tool {
  private @Nullable Act act;
  private @Nullable Probe probe;
  private Set<String> overlays = Set.of();
  private boolean on;

  @Override
  public void attach(Act act) {
    this.act = act;
    show(on, overlays);
  }

  void show(boolean on, Set<String> overlays) {
    this.on = on;
    this.overlays = overlays;
    probe = on && act != null ? Probe.of(act).orElse(null) : null;
    if (probe != null) {
      probe.show(overlays);
    }
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("I", "inspect");
  }

  @Override
  public List<Setting<?>> controls() {
    return probe == null ? List.of() : probe.controls();
  }

  @Override
  public boolean key(KeyEvent event) {
    if (Character.toLowerCase(event.getKey()) != 'i' || act == null) {
      return false;
    }
    show(!on, Set.of());
    act.backstage().tool(ComparisonTool.class).ifPresent(comparison -> comparison.show(false));
    if (on && probe == null) {
      act.backstage().notices.say("This sketch uses no computation that the inspector knows.");
    }
    return true;
  }

  @Override
  public boolean click(MouseEvent event) {
    return probe != null
        && event.getButton() == PConstants.LEFT
        && !event.isShiftDown()
        && probe.pick(event.getX(), event.getY());
  }

  @Override
  public void draw(Cards cards, Room room) {
    if (probe == null
        || act == null
        || act.backstage()
            .tool(ComparisonTool.class)
            .filter(ComparisonTool::isShowing)
            .isPresent()) {
      return;
    }
    Marks marks = new Marks(cards.scale());
    Readout card = new Readout();
    probe.draw(marks, card);
    marks.draw(cards);
    card.draw(cards, room);
  }
}
