package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Reflect;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/** The fields of PApplet that a stage or a host needs, and that Processing keeps to itself. */
public final class AppletFields {
  private AppletFields() {}

  public static @Nullable Object get(PApplet applet, String name) {
    return Reflect.get(PApplet.class, applet, name);
  }

  public static void set(PApplet applet, String name, Object value) {
    Reflect.set(PApplet.class, applet, name, value);
  }

  /** The objects that have registered for one of Processing's calls, such as "keyEvent". */
  public static Collection<?> listeners(PApplet applet, String call) {
    Object registered = ((Map<?, ?>) Objects.requireNonNull(get(applet, "registerMap"))).get(call);
    return registered == null
        ? List.of()
        : (Collection<?>)
            Objects.requireNonNull(Reflect.get(registered.getClass(), registered, "entries"));
  }
}
