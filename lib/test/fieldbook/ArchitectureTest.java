package fieldbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import fieldbook.base.Internal;
import fieldbook.io.Folders;
import fieldbook.stage.Effect;
import fieldbook.stage.Stage;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> ORDER =
      List.of(
          "base",
          "bytecode",
          "formula",
          "lift",
          "field",
          "mesh",
          "paint",
          "particles",
          "wave",
          "param",
          "io",
          "drive",
          "solid",
          "effect",
          "stage",
          "host",
          "play",
          "lesson",
          "live",
          "course",
          "cli");
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .importUrl(Stage.class.getProtectionDomain().getCodeSource().getLocation());

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "fieldbook." + name + "..").toArray(String[]::new);
  }

  @Test
  void importsRunOneWay() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(ORDER.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(ORDER.subList(i, ORDER.size())))
          .check(LIBRARY);
    }
  }

  @Test
  void noPackagesFormACycleAtAnyDepth() {
    SlicesRuleDefinition.slices()
        .matching("fieldbook.(**)")
        .should()
        .beFreeOfCycles()
        // Effect lies beside Stage so that one import gives a sketch both.
        .ignoreDependency(
            DescribedPredicate.alwaysTrue(), JavaClass.Predicates.equivalentTo(Effect.class))
        .check(LIBRARY);
  }

  /** A class and those nested in it count as one. */
  @Test
  void noClassesOfTheStageOrTheHostFormACycle() {
    SliceAssignment byClass =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getName().matches("fieldbook\\.(stage|host)\\..*")
                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "each class";
          }
        };
    SlicesRuleDefinition.slices().assignedFrom(byClass).should().beFreeOfCycles().check(LIBRARY);
  }

  /** Pond is the proof that an effect needs no edit under lib/. */
  @Test
  void nothingInTheLibraryOrTheBuildNamesPond() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("lib"))) {
      Stream<Path> ours =
          files.filter(
              file ->
                  (file.startsWith("lib/src") || file.startsWith("lib/release"))
                      && Files.isRegularFile(file));
      assertThat(Stream.concat(ours, Stream.of(Path.of("pom.xml"))))
          .hasSizeGreaterThan(100)
          .allSatisfy(
              file -> assertThat(file).content(UTF_8).doesNotContainPattern("(?i)\\bpond\\b"));
    }
  }

  @Test
  void plainPackagesKnowNoProcessing() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(ORDER.subList(0, ORDER.indexOf("effect"))))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("processing..", "com.jogamp..")
        .check(LIBRARY);
  }

  @Test
  void onlyTheAdaptersNameTheTwoLibraries() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(PeasyCamera|ControlP5Panel)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("peasy..", "controlP5..")
        .check(LIBRARY);
    assertThat(LIBRARY).noneMatch(type -> type.getName().matches("(peasy|controlP5)\\..*"));
  }

  @Test
  void theLibraryKnowsNoSketchAndOnlyTwinsKnowVectors() {
    noClasses()
        .that()
        .resideInAPackage("fieldbook..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(String.join("|", Scenes.bundled()))
        .check(LIBRARY);
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Vector\\w+|Lanes)")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(LIBRARY);
  }

  private static List<JavaClass> publicTypes() {
    return LIBRARY.stream()
        .filter(
            type ->
                type.isTopLevelClass()
                    && type.getModifiers().contains(JavaModifier.PUBLIC)
                    && type.getName().startsWith("fieldbook."))
        .toList();
  }

  /** A sketch imports all of these with a star, and a shared name would be ambiguous. */
  @Test
  void noPublicNameClashesWithWhatSketchesImport() throws IOException {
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
    for (JavaClass type : publicTypes()) {
      if (type.getPackageName()
          .matches(
              "fieldbook\\.(base|field|mesh|paint|particles|wave|param|io|solid|effect|stage)")) {
        assertThat(type.getSimpleName())
            .isNotIn(
                "Knob",
                "Slider",
                "Toggle",
                "Button",
                "Group",
                "Label",
                "Range",
                "Canvas",
                "CameraState",
                "Pointer",
                "File");
        assertThat(imported)
            .as(type.getName())
            .noneMatch(
                folder ->
                    loaders.stream()
                        .anyMatch(
                            loader ->
                                loader.getResource(folder + "/" + type.getSimpleName() + ".class")
                                    != null));
      }
    }
  }

  @Test
  void everyPublicTypeHasJavadocAndTheUpperPackagesAreInternal() throws IOException {
    for (JavaClass type : publicTypes()) {
      Path source =
          Path.of(
              type.getSimpleName().equals("Lanes") ? "lib/vector" : "lib/src",
              type.getName().replace('.', '/') + ".java");
      assertThat(Files.readString(source))
          .as(type.getName())
          .containsPattern("(?s)\\*/\\n(@[^\\n]*\\n( [^\\n]*\\n)*)*public ");
      if (type.getPackageName()
          .matches(
              ".*\\.(bytecode|formula|lift|host|lesson|live|course|cli|gl|run|ui|draw|props)(\\..*)?")) {
        assertThat(type.isAnnotatedWith(Internal.class)).as(type.getName()).isTrue();
      }
    }
  }
}
