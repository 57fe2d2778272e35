package fieldbook.internal.engine.bytecode;

import fieldbook.internal.engine.bytecode.SketchBytecode.Method;
import java.util.Set;

/** When a library calls a method that the sketch has overridden. */
enum EntryPoint {
  /** Once, before the first frame. */
  SETUP,
  /** Once in each frame. */
  DRAW,
  /** In the clock's steps, or when a scene is opened or saved. */
  STEP,
  /** For the mouse, the keys or the inspector, and so not in the frames that lead up to a still. */
  INPUT,
  /** At any time, and on any thread. */
  ANY;

  private static final Set<String> STEPS =
      Set.of("reset", "step", "restore", "store", "name", "memory", "overlays");
  private static final Set<String> EFFECT_INPUT =
      Set.of(
          "inspect", "pick", "compare", "press", "drag", "release", "click", "wheel", "mouseHelp");

  static EntryPoint of(SketchBytecode bytecode, Method override) {
    String name = override.node().name;
    if (bytecode.isA(override.owner().name, LibraryFootprints.APPLET)
        && isOf(bytecode, LibraryFootprints.APPLET, override)) {
      if (name.equals("settings") || name.equals("setup")) {
        return SETUP;
      } else if (name.equals("draw")) {
        return DRAW;
      } else if (name.matches("(mouse|key|focus|window)[A-Z]\\w+|exit|dispose|stop")) {
        return INPUT;
      }
    } else if (bytecode.isA(override.owner().name, "fieldbook/stage/Effect")
        && isOf(bytecode, "fieldbook/stage/Effect", override)) {
      return STEPS.contains(name) ? STEP : EFFECT_INPUT.contains(name) ? INPUT : ANY;
    }
    return ANY;
  }

  private static boolean isOf(SketchBytecode bytecode, String type, Method method) {
    return bytecode
        .libraryClass(type)
        .flatMap(found -> KnownCalls.declaration(found, method.node().name, method.node().desc))
        .isPresent();
  }
}
