package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The users' packages hold only what users call. */
class PublicApiTest {
  private static final List<JavaClass> USERS =
      ArchitectureTest.LIBRARY.stream()
          .filter(type -> type.getName().matches("fieldbook\\.(?!internal\\.|cli\\.).*"))
          .filter(type -> !type.getSimpleName().equals("package-info"))
          .toList();

  private static List<JavaClass> topLevel() {
    return USERS.stream().filter(JavaClass::isTopLevelClass).toList();
  }

  @Test
  void thereAreFewTypesAndEachIsPublicAndDescribed() throws IOException {
    assertThat(topLevel()).hasSizeBetween(40, 59);
    for (JavaClass type : topLevel()) {
      assertThat(Files.readString(Path.of("lib/src", type.getName().replace('.', '/') + ".java")))
          .as(type.getName())
          .containsPattern("(?s)\\*/\\n(@[^\\n]*\\n( [^\\n]*\\n)*)*public ");
    }
  }

  @Test
  void noSignatureShowsAnInternalType() {
    assertThat(
            USERS.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> signatures(type.reflect())))
        .hasSizeGreaterThan(400)
        .noneMatch(signature -> signature.matches(".*fieldbook\\.(internal|cli)\\..*"));
  }

  private static Stream<String> signatures(Class<?> type) {
    Stream<String> parents =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .map(Type::getTypeName)
            .map(parent -> type + " is a " + parent);
    Stream<String> members =
        Stream.<Member[]>of(
                type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
            .flatMap(Arrays::stream)
            .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
            .map(
                member ->
                    member instanceof Executable call
                        ? call.toGenericString()
                        : ((Field) member).toGenericString());
    return Stream.concat(parents, members);
  }

  /** A sketch imports all of these with a star, and a shared name would be ambiguous. */
  @Test
  void noNameClashesWithWhatSketchesImport() throws IOException {
    List<ClassLoader> loaders = new ArrayList<>(List.of(getClass().getClassLoader()));
    for (Path jar : Folders.list(Path.of(System.getenv().getOrDefault("FIELDBOOK_LIBS", "lib")))) {
      loaders.add(new URLClassLoader(new URL[] {jar.toUri().toURL()}));
    }
    List<String> imported =
        List.of(
            "processing/core",
            "processing/data",
            "processing/event",
            "processing/opengl",
            "java/lang",
            "controlP5",
            "peasy");
    // The two libraries may not be installed, so their likeliest names are listed too.
    List<String> taken =
        List.of(
            "Knob Slider Toggle Button Group Label Range Canvas CameraState Pointer File"
                .split(" "));
    for (JavaClass type : topLevel()) {
      String file = "/" + type.getSimpleName() + ".class";
      assertThat(type.getSimpleName()).isNotIn(taken);
      assertThat(imported)
          .as(type.getName())
          .noneMatch(
              folder -> loaders.stream().anyMatch(one -> one.getResource(folder + file) != null));
    }
  }
}
