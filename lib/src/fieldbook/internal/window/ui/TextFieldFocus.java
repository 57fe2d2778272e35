package fieldbook.internal.window.ui;

import fieldbook.internal.stage.run.AppletFields;
import java.util.List;
import processing.core.PApplet;

/** Notices that a text field has the keyboard, and lets held keys repeat while it does. */
final class TextFieldFocus {
  private static final String REPEAT = "keyRepeatEnabled";

  private final PApplet applet;
  private boolean lent;

  TextFieldFocus(PApplet applet) {
    this.applet = applet;
  }

  /** Any ControlP5 counts: the stage's, or the sketch's own, which may be from another loader. */
  boolean isInField() {
    return AppletFields.listeners(applet, "dispose").stream()
        .filter(listener -> listener.getClass().getName().equals("controlP5.ControlP5"))
        .flatMap(cp5 -> ((List<?>) call(cp5, "getAll")).stream())
        .anyMatch(
            control ->
                control.getClass().getSimpleName().equals("Textfield")
                    && call(control, "isFocus").equals(true));
  }

  private static Object call(Object target, String method) {
    try {
      return target.getClass().getMethod(method).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(method, e);
    }
  }

  /** Under OpenGL, Processing drops a held key's repeats unless the sketch has asked for them. */
  void repeat(boolean typing) {
    if (typing ? Boolean.FALSE.equals(AppletFields.get(applet, REPEAT)) : lent) {
      lent = typing;
      AppletFields.set(applet, REPEAT, typing);
    }
  }
}
