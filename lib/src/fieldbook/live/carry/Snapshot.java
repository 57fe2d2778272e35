package fieldbook.live.carry;

import fieldbook.base.Internal;
import fieldbook.base.Serial;
import fieldbook.host.compile.Build;
import fieldbook.host.load.LoadedSketch;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PImage;

/**
 * All that a sketch's fields lead to, as it stood at one moment. It walks with a queue, so any
 * chain will do.
 */
@Internal
public final class Snapshot {
  /**
   * What one object held: its fields' values; its items, or keys and values in turn; its pixels.
   */
  static final class Node {
    @Nullable Object[] fields = {};
    @Nullable Object[] items = {};
    int[] pixels = {};
    long digest;
  }

  final PApplet sketch;

  /**
   * The sketch, its classes' static fields, and its effects, each under a name that the next load
   * has too.
   */
  final Map<String, Object> roots;

  final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();

  /** What must be closed before the next load can open the same. */
  final List<Object> resources = new ArrayList<>();

  private final boolean digested;

  /**
   * A snapshot that is {@code digested} can be compared with another, after its arrays have
   * changed.
   */
  Snapshot(PApplet sketch, Map<String, Object> roots, boolean digested) {
    this.sketch = sketch;
    this.roots = roots;
    this.digested = digested;
    Deque<Object> waiting = new ArrayDeque<>(roots.values());
    while (!waiting.isEmpty()) {
      Object next = waiting.poll();
      if (next != sketch.g && !nodes.containsKey(next)) {
        Node node = read(next);
        nodes.put(next, node);
        follow(node.fields, waiting);
        follow(node.items, waiting);
      }
    }
  }

  /** The state of a running sketch. */
  public static Snapshot of(LoadedSketch loaded) {
    return new Snapshot(loaded.applet(), roots(loaded), false);
  }

  static Map<String, Object> roots(LoadedSketch loaded) {
    Map<String, Object> roots = roots(loaded.applet(), loaded.build);
    loaded
        .declarations()
        .ifPresent(
            declared ->
                declared
                    .effects
                    .named()
                    .forEach(
                        (name, effect) -> {
                          if (Anatomy.of(effect).own) {
                            roots.put("the effect " + name, effect);
                          }
                        }));
    return roots;
  }

  static Map<String, Object> roots(PApplet sketch, Build build) {
    Map<String, Object> roots = new LinkedHashMap<>(Map.of("the sketch", sketch));
    for (String name : build.classes().keySet()) {
      Class<?> type = find(name, sketch);
      List<java.lang.reflect.Field> statics =
          type == null
              ? List.of()
              : Arrays.stream(type.getDeclaredFields()).filter(Snapshot::isState).toList();
      if (type != null && !statics.isEmpty()) {
        roots.put(name, new Anatomy.Statics(new Anatomy(type, statics)));
      }
    }
    return roots;
  }

  private static boolean isState(java.lang.reflect.Field field) {
    boolean constant =
        Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return Modifier.isStatic(field.getModifiers())
        && !constant
        && !field.isSynthetic()
        && !field.isEnumConstant();
  }

  /** A class as a load has it. */
  static @Nullable Class<?> find(String name, PApplet sketch) {
    try {
      return Class.forName(name, false, sketch.getClass().getClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  private static void follow(@Nullable Object[] values, Deque<Object> waiting) {
    for (Object value : values) {
      if (value != null && Anatomy.of(value).kind != Anatomy.Kind.VALUE) {
        waiting.add(value);
      }
    }
  }

  private Node read(Object object) {
    Anatomy anatomy = Anatomy.of(object);
    Node node = new Node();
    if (object != sketch
        && (object instanceof AutoCloseable
            || object instanceof ExecutorService
            || object instanceof java.util.Timer)) {
      resources.add(object);
    }
    node.fields = new Object[anatomy.fields.size()];
    Arrays.setAll(node.fields, field -> anatomy.get(object, field));
    if (anatomy.kind == Anatomy.Kind.COMPOSITE && anatomy.hasItems()) {
      node.items = Containers.items(object);
    } else if (object instanceof Optional<?> maybe) {
      node.items = maybe.stream().toArray();
    } else if (object instanceof PImage image && anatomy.kind == Anatomy.Kind.IMAGE) {
      node.pixels = Images.read(image);
      node.digest =
          digested ? Objects.hash(image.width, image.height, Arrays.hashCode(node.pixels)) : 0;
      node.pixels = digested ? new int[0] : node.pixels;
    } else if (digested) {
      node.digest =
          switch (anatomy.kind) {
            case BLOCK ->
                (long) Array.getLength(object) << 32
                    ^ Arrays.deepHashCode(new Object[] {object}) & 0xffffffffL;
            case SERIAL -> Arrays.hashCode(Serial.bytes(object));
            case SHAPE -> Images.digest(object);
            default -> 0;
          };
    }
    return node;
  }

  Node node(Object object) {
    return Objects.requireNonNull(nodes.get(object));
  }
}
