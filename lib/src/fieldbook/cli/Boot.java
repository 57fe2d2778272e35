package fieldbook.cli;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The program's entry. The adapters can link to PeasyCam and ControlP5 only from the same class
 * loader, so where the user has libraries, Fieldbook is loaded again together with them.
 */
public final class Boot {
  private Boot() {}

  public static void main(String[] args)
      throws ReflectiveOperationException, MalformedURLException {
    List<Path> jars = Libraries.jars();
    if (jars.isEmpty()) {
      Main.main(args);
      return;
    }
    String ours = System.getProperty("java.class.path");
    System.setProperty(Relaunch.OWN_CLASS_PATH, ours);
    // Sketches are compiled against whatever this property names.
    System.setProperty(
        "java.class.path",
        ours + jars.stream().map(jar -> File.pathSeparator + jar).collect(Collectors.joining()));
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      urls.add(new File(entry).toURI().toURL());
    }
    ClassLoader loader =
        new URLClassLoader(
            urls.toArray(URL[]::new), new ClassLoader(ClassLoader.getPlatformClassLoader()) {}) {
          @Override
          protected @Nullable String findLibrary(String name) {
            return Libraries.nativeLibrary(jars, name).map(Path::toString).orElse(null);
          }
        };
    Thread.currentThread().setContextClassLoader(loader);
    loader
        .loadClass("fieldbook.cli.Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
  }
}
