package fieldbook.internal.controls.panel;

import fieldbook.internal.scene.settings.AbstractSetting;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One control of a panel: its place, what it shows now, and what using it does. */
public final class Row {
  /** What sort of control a row is. */
  public enum Kind {
    HEADING,
    SLIDER,
    SWITCH,
    /** A choice or a colour, which unfolds when clicked. */
    OPENER,
    BUTTON
  }

  /** Stays the same from frame to frame. */
  public final String id;

  public final Kind kind;
  public final String label;
  public String value = "";
  public float x;
  public float y;
  public float width;

  /** A slider's place, from 0 to 1. */
  public float share;

  /** Whether it is switched on, unfolded or chosen. */
  public boolean on;

  @Nullable AbstractSetting<?> setting;
  String help = "";
  int swatch;
  Runnable click = () -> {};
  DoubleConsumer slide = to -> {};

  /** One step of the keyboard, up or down. */
  IntConsumer nudge = by -> click.run();

  Row(String id, Kind kind, String label) {
    this.id = id;
    this.kind = kind;
    this.label = label;
  }

  boolean contains(float px, float py) {
    return px >= x && px < x + width && py >= y && py < y + Layout.ROW;
  }

  /** All that shows of it. */
  List<Object> looks() {
    return List.of(id, kind, label, value, share, on);
  }

  public Optional<AbstractSetting<?>> setting() {
    return Optional.ofNullable(setting);
  }

  public String help() {
    return help;
  }
}
