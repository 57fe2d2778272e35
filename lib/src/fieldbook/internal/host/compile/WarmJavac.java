package fieldbook.internal.host.compile;

import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * A javac that keeps what it has read of Java, Processing and Fieldbook from one save to the next,
 * as JShell's does. That reading is most of a small compilation. It can only say yes: a mistake is
 * for a fresh compiler to name.
 */
final class WarmJavac {
  private static final String API = "com.sun.tools.javac.api";

  private final Map<String, byte[]> written = new TreeMap<>();
  private final JavaFileManager files;
  private final Object pool;
  private Set<String> declared = Set.of();

  /** {@code writingTo} makes a file manager that puts its classes in a map. */
  WarmJavac(Function<Map<String, byte[]>, JavaFileManager> writingTo)
      throws ReflectiveOperationException {
    files = writingTo.apply(written);
    Class.forName("jdk.internal.module.Modules")
        .getMethod("addExportsToAllUnnamed", Module.class, String.class)
        .invoke(null, JavacTask.class.getModule(), API);
    pool = Class.forName(API + ".JavacTaskPool").getConstructor(int.class).newInstance(1);
  }

  /** The classes; empty if this compiler cannot vouch for them, and is then of no more use. */
  Optional<Map<String, byte[]>> compile(List<String> options, List<? extends JavaFileObject> units)
      throws ReflectiveOperationException {
    written.clear();
    Class<?> worker = Class.forName(API + ".JavacTaskPool$Worker");
    Object work =
        Proxy.newProxyInstance(
            WarmJavac.class.getClassLoader(),
            new Class<?>[] {worker},
            (self, method, task) -> ((JavacTask) task[0]).generate());
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    pool.getClass()
        .getMethod(
            "getTask",
            Writer.class,
            JavaFileManager.class,
            DiagnosticListener.class,
            Iterable.class,
            Iterable.class,
            Iterable.class,
            worker)
        .invoke(pool, Writer.nullWriter(), files, diagnostics, options, null, units, work);
    // It would still find a class that has been deleted.
    boolean sound =
        written.keySet().containsAll(declared)
            && diagnostics.getDiagnostics().stream()
                .noneMatch(found -> found.getKind() == Diagnostic.Kind.ERROR);
    declared =
        written.keySet().stream().filter(name -> !name.contains("$")).collect(Collectors.toSet());
    return sound ? Optional.of(new TreeMap<>(written)) : Optional.empty();
  }
}
