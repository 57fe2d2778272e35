package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.support.Needs;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every declaration in lib/api must link against the real libraries. */
class ApiSignaturesTest {
  @Test
  void everyDeclarationIsInTheRealJars(@TempDir Path stubs) throws Exception {
    URL[] jars =
        find(Path.of(Needs.libraries()), ".jar").stream()
            .map(ApiSignaturesTest::url)
            .toArray(URL[]::new);
    List<Path> sources = find(Path.of("lib/api"), ".java");
    Stream<String> options = Stream.of("-proc:none", "-d", stubs.toString());
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    Stream.concat(options, sources.stream().map(Path::toString))
                        .toArray(String[]::new)))
        .isZero();
    try (URLClassLoader ours = new URLClassLoader(new URL[] {url(stubs)});
        URLClassLoader theirs = new URLClassLoader(jars)) {
      assertThat(sources)
          .isNotEmpty()
          .allSatisfy(
              source -> {
                String name = source.getParent().getFileName() + "." + AtomicFile.stem(source);
                Class<?> declared = ours.loadClass(name);
                Class<?> real = theirs.loadClass(name);
                assertThat(real.isInterface()).isEqualTo(declared.isInterface());
                assertThat(members(real)).as(name).containsAll(members(declared));
              });
    }
  }

  /** Each as the linker sees it. Constants are copied into our classes, so their values count. */
  private static List<String> members(Class<?> type) throws IllegalAccessException {
    List<String> members = new ArrayList<>();
    for (Method method : type.getMethods()) {
      members.add(
          Modifier.isStatic(method.getModifiers())
              + method.getName()
              + org.objectweb.asm.Type.getMethodDescriptor(method));
    }
    Arrays.stream(type.getConstructors())
        .map(org.objectweb.asm.Type::getConstructorDescriptor)
        .forEach(members::add);
    for (java.lang.reflect.Field field : type.getFields()) {
      members.add(field.getName() + (type.isInterface() ? "=" + field.get(null) : ""));
    }
    return members;
  }

  private static List<Path> find(Path root, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  private static URL url(Path path) {
    return assertDoesNotThrow(() -> path.toUri().toURL());
  }
}
