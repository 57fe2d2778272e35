package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.internal.engine.bytecode.SketchClasses;
import fieldbook.internal.engine.lift.SourceLines;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/** The class loader of one load of a sketch. When it goes, all the sketch's classes go. */
final class SketchLoader extends URLClassLoader
    implements ErrorCollector.Owner, SourceLines, SketchClasses {
  private final ErrorCollector errors = new ErrorCollector();
  private final CodeFacts code;
  private final SideEffects sideEffects;
  private final UnaryOperator<byte[]> prepare;

  private final Build build;

  /** {@code prepare} changes each class before it is rewritten. */
  SketchLoader(Build build, CodeFacts code, UnaryOperator<byte[]> prepare) {
    super(
        Watchdog.SKETCH,
        build.sketch().jars().stream().map(SketchLoader::url).toArray(URL[]::new),
        SketchLoader.class.getClassLoader());
    this.build = build;
    this.code = code;
    sideEffects = new SideEffects(code::program);
    this.prepare = prepare;
  }

  @Override
  public ErrorCollector faults() {
    return errors;
  }

  @Override
  public Stream<Class<?>> sketchClasses() {
    return build.classes().keySet().stream().map(this::ownClass);
  }

  private Class<?> ownClass(String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }

  @Override
  public SideEffects sideEffects() {
    return sideEffects;
  }

  @Override
  public boolean owns(Class<?> type) {
    return type.getClassLoader() == this && build.classes().containsKey(type.getName());
  }

  /**
   * A formula is read from the classes as they were compiled, with none of the host's additions.
   */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] compiled =
        name.endsWith(".class")
            ? build.classes().get(name.replaceFirst("\\.class$", "").replace('/', '.'))
            : null;
    return compiled != null ? new ByteArrayInputStream(compiled) : super.getResourceAsStream(name);
  }

  @Override
  public String place(String javaFile, int line) {
    return build.problem(javaFile, line, "").place();
  }

  /** Empties the fields of a sketch that has filled the memory, whoever may still refer to it. */
  void clearFields(PApplet sketch) {
    for (String name : build.classes().keySet()) {
      Class<?> type = findLoadedClass(name);
      for (java.lang.reflect.Field field :
          type == null ? new java.lang.reflect.Field[0] : type.getDeclaredFields()) {
        boolean shared = Modifier.isStatic(field.getModifiers());
        if (field.getType().isPrimitive()
            || !(shared || field.getDeclaringClass().isInstance(sketch))) {
          continue;
        }
        if (!shared || !Modifier.isFinal(field.getModifiers())) {
          Reflect.set(field.getDeclaringClass(), sketch, field.getName(), null);
        } else if (Reflect.get(field.getDeclaringClass(), null, field.getName())
            instanceof ArrayList<?> list) {
          list.clear();
        }
      }
    }
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The sketch's own classes come first, in case a library has one of the same name. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] original = build.classes().get(name);
    if (original == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = Rewriter.rewrite(build, code, name, prepare.apply(original));
    // Processing's dataPath() fails for a class that comes from nowhere.
    return defineClass(
        name,
        bytes,
        0,
        bytes.length,
        new CodeSource(url(build.sketch().folder()), (CodeSigner[]) null));
  }

  /**
   * ControlP5 files each sketch's class in two private static maps, and has no call to empty them.
   * They would keep every load alive.
   */
  void release() {
    for (String name : List.of("fieldcache", "methodcache")) {
      try {
        java.lang.reflect.Field cache =
            loadClass("controlP5.ControlBroadcaster").getDeclaredField(name);
        cache.setAccessible(true);
        ((Map<?, ?>) cache.get(null)).clear();
      } catch (ReflectiveOperationException | LinkageError e) {
        return; // There is no such ControlP5 here.
      }
    }
  }

  /** Whether a frame is in the sketch's source, and not in a jar of its code folder. */
  static boolean owns(Build build, StackTraceElement frame) {
    return Watchdog.SKETCH.equals(frame.getClassLoaderName())
        && build.classes().containsKey(frame.getClassName());
  }
}
