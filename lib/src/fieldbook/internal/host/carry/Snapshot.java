package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.base.ObjectGraph;
import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.SketchWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PImage;

/** All that a sketch's fields lead to, as it stood at one moment. */
public final class Snapshot implements ObjectGraph.Visitor {
  /**
   * What one object held: its fields' values; its items, or keys and values in turn; what a
   * collection was made with; its pixels; for a writer, whether it was closed.
   */
  static final class Node {
    @Nullable Object[] fields = {};
    @Nullable Object[] items = {};
    @Nullable Object[] settings = {};
    int[] pixels = {};
    boolean closed;
    long digest;
  }

  /** Each snapshot of a load has the same stand-in for a class's static fields. */
  private static final ClassValue<ClassLayout.Statics> STATICS =
      new ClassValue<>() {
        @Override
        protected ClassLayout.Statics computeValue(Class<?> type) {
          return new ClassLayout.Statics(
              new ClassLayout(
                  type,
                  ObjectFields.staticsOf(type).stream().filter(Snapshot::isVariable).toList()));
        }
      };

  final PApplet sketch;

  /**
   * The sketch, its classes' static fields, and its effects, each under a name that the next load
   * has too.
   */
  final Map<String, Object> roots;

  final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();

  /** The same objects, the nearest to the roots first. */
  final List<Object> order = new ArrayList<>();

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
    ObjectGraph.walk(List.copyOf(roots.values()), this);
  }

  @Override
  public boolean enter(Object object, @Nullable Object holder, int index) {
    return object != sketch.g
        && (holder == null || ClassLayout.of(object).kind != ClassLayout.Kind.VALUE);
  }

  @Override
  public List<@Nullable Object> partsOf(Object object) {
    Node node = read(object);
    nodes.put(object, node);
    order.add(object);
    List<@Nullable Object> parts = new ArrayList<>(Arrays.asList(node.settings));
    parts.addAll(Arrays.asList(node.fields));
    parts.addAll(Arrays.asList(node.items));
    return parts;
  }

  /** The state of a running sketch. */
  public static Snapshot of(LoadedSketch loaded) {
    return new Snapshot(loaded.applet(), roots(loaded), false);
  }

  static Map<String, Object> roots(LoadedSketch loaded) {
    Map<String, Object> roots = roots(loaded.applet(), loaded.build);
    loaded
        .context()
        .ifPresent(
            context ->
                context
                    .effects()
                    .named()
                    .forEach(
                        (name, effect) -> {
                          if (ClassLayout.of(effect).own) {
                            roots.put("the effect " + name, effect);
                          }
                        }));
    return roots;
  }

  static Map<String, Object> roots(PApplet sketch, Build build) {
    Map<String, Object> roots = new LinkedHashMap<>(Map.of("the sketch", sketch));
    for (String name : build.classes().keySet()) {
      Class<?> type = find(name, sketch);
      if (type != null) {
        roots.put(name, STATICS.get(type));
      }
    }
    return roots;
  }

  private static boolean isVariable(java.lang.reflect.Field field) {
    boolean constant =
        Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return !constant;
  }

  /** A class as a load has it. */
  static @Nullable Class<?> find(String name, PApplet sketch) {
    try {
      return Class.forName(name, false, sketch.getClass().getClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  /** Whether it is closed or stopped when its load ends. */
  static boolean isResource(Object object) {
    return (object instanceof AutoCloseable
            || object instanceof ExecutorService
            || object instanceof java.util.Timer)
        && !KnownClasses.SELF_CONTAINED.has(object.getClass())
        && !SurvivalCheck.isConsole(object);
  }

  private Node read(Object object) {
    ClassLayout classLayout = ClassLayout.of(object);
    Node node = new Node();
    if (object != sketch && isResource(object)) {
      resources.add(object);
    }
    node.fields = new Object[classLayout.fields.size()];
    Arrays.setAll(node.fields, field -> classLayout.get(object, field));
    if (classLayout.kind == ClassLayout.Kind.COMPOSITE && classLayout.hasItems()) {
      node.items = Containers.items(object);
      node.settings = object instanceof Object[] ? node.settings : Containers.settings(object);
    } else if (object instanceof SketchWriter writer) {
      node.closed = writer.isClosed();
      node.digest = writer.file.hashCode();
    } else if (object instanceof PImage image && classLayout.kind == ClassLayout.Kind.IMAGE) {
      node.pixels = ImageCopier.read(image);
      node.digest =
          digested ? Objects.hash(image.width, image.height, Arrays.hashCode(node.pixels)) : 0;
      node.pixels = digested ? new int[0] : node.pixels;
    } else if (digested) {
      node.digest =
          switch (classLayout.kind) {
            case BLOCK ->
                (long) Array.getLength(object) << 32
                    ^ Arrays.deepHashCode(new Object[] {object}) & 0xffffffffL;
            case SERIAL -> Arrays.hashCode(SerialCopy.bytes(object));
            case SHAPE -> ImageCopier.digest(object);
            default -> 0;
          };
    }
    return node;
  }

  /** The field by which the user knows an object: the nearest of the sketch's that leads to it. */
  String nameOf(Object object) {
    Object wanted = object;
    for (Object holder : reversed(order)) {
      Node node = node(holder);
      int field = indexOf(node.fields, wanted);
      if (field >= 0 && ClassLayout.of(holder).own) {
        return ClassLayout.of(holder).name(field);
      } else if (field >= 0 || indexOf(node.items, wanted) >= 0) {
        wanted = holder;
      }
    }
    return ClassLayout.of(object).shortName();
  }

  private static List<Object> reversed(List<Object> list) {
    List<Object> copy = new ArrayList<>(list);
    Collections.reverse(copy);
    return copy;
  }

  private static int indexOf(@Nullable Object[] values, Object wanted) {
    return IntStream.range(0, values.length)
        .filter(i -> values[i] == wanted)
        .findFirst()
        .orElse(-1);
  }

  Node node(Object object) {
    return Objects.requireNonNull(nodes.get(object));
  }
}
