package fieldbook.internal.window.play;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.drive.OscPort;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lets OSC set a window's parameters and choose its presets, and do nothing else. */
public final class OscTool implements Tool, AutoCloseable {
  private static final int MOST_WARNINGS = 20;

  private final OscPort port;
  private final Set<String> warned = new HashSet<>();

  public OscTool(String place, Session session) {
    port = new OscPort(place);
    Workspace.of(session).add(this);
    session
        .notices()
        .say(
            "listening for OSC on "
                + port.address().getAddress().getHostAddress()
                + ":"
                + port.address().getPort());
  }

  @Override
  public void attach(LoadContext context) {}

  @Override
  public void beforeFrame(LoadContext context) {
    if (port.hasHeardDamaged()) {
      warnOnce(context, "", "a message could not be read, since it is damaged or is not OSC");
    }
    port.mail
        .take()
        .forEach(
            (name, value) -> {
              try {
                handleMessage(context, name, value);
              } catch (BadInput | Failure e) {
                warnOnce(context, name, String.valueOf(e.getMessage()));
              }
            });
  }

  @Override
  public boolean hasNews() {
    return !port.mail.isEmpty();
  }

  private void handleMessage(LoadContext context, String name, Object value) {
    AbstractSetting<?> setting = context.settings().find(name).orElse(null);
    if (setting == null && Words.key(name).equals("preset")) {
      List<String> names = context.session().options().presets().names();
      if (value instanceof Double number) {
        Limits.check("the preset's number", number, 0, names.size());
      }
      Workspace.of(context.session())
          .choosePreset(
              context,
              value instanceof Double number
                  ? (number < 1 ? "" : names.get(number.intValue() - 1))
                  : Words.pick("preset", value.toString(), names));
    } else if (setting == null) {
      if (mayWarn(name)) {
        throw new BadInput(Words.unknown("parameter", name, context.settings().names()));
      }
    } else if (value instanceof Double number) {
      setting.stopDrive();
      if (!setting.follow(number)) {
        warnOnce(context, name, name + " is held at its limit of " + setting.text());
      }
    } else {
      setting.assign(value);
      setting.stopDrive();
    }
  }

  private boolean mayWarn(String name) {
    return warned.size() < MOST_WARNINGS && !warned.contains(name);
  }

  private void warnOnce(LoadContext context, String name, String text) {
    if (mayWarn(name)) {
      warned.add(name);
      context.session().notices().warn("OSC: " + text);
    }
  }

  @Override
  public void close() {
    port.close();
  }
}
