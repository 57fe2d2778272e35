package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.base.Reflect;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.opengl.PShader;

/** Tells whether an object that cannot be copied can itself go on serving the next load. */
final class SurvivalCheck {
  private SurvivalCheck() {}

  static boolean isConsole(Object object) {
    return object == System.in || object == System.out || object == System.err;
  }

  /** It can if all that it leads to can be seen, and none of that ends with the old load. */
  static boolean canOutlive(Object object, PGraphics canvas) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(Collections.singleton(object));
    while (!waiting.isEmpty()) {
      Object next = waiting.poll();
      if (next instanceof PShader) {
        if (Reflect.get(PShader.class, next, "primaryPG") != canvas) {
          return false;
        }
      } else if (seen.add(next) && !isKnownToLast(next) && !addParts(next, waiting)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isKnownToLast(Object object) {
    ClassLayout.Kind kind = ClassLayout.of(object).kind;
    return kind == ClassLayout.Kind.VALUE
        || kind == ClassLayout.Kind.BLOCK
        || kind == ClassLayout.Kind.SERIAL
        || isConsole(object)
        || (object instanceof Class<?> type && !ClassLayout.isOwn(type))
        || KnownClasses.SELF_CONTAINED.has(object.getClass());
  }

  /** Returns false if it ends with its load, or has a field that cannot be read. */
  private static boolean addParts(Object object, Deque<Object> waiting) {
    ClassLayout classLayout = ClassLayout.of(object);
    if (classLayout.own
        || object instanceof PApplet
        || object instanceof PGraphics
        || Snapshot.isResource(object)) {
      return false;
    } else if (classLayout.hasItems() && classLayout.type == classLayout.base) {
      Arrays.stream(Containers.items(object)).filter(Objects::nonNull).forEach(waiting::add);
      if (!(object instanceof Object[])) {
        Arrays.stream(Containers.settings(object)).filter(Objects::nonNull).forEach(waiting::add);
      }
      return true;
    }
    for (java.lang.reflect.Field field : ObjectFields.of(classLayout.type)) {
      if (!field.trySetAccessible()) {
        return false;
      }
      Object part = ObjectFields.get(field, object);
      if (part != null) {
        waiting.add(part);
      }
    }
    return true;
  }
}
