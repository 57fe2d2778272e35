package fieldbook;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.stage.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The areas of the library, and which may use which. PublicApiTest holds what users see. */
class ArchitectureTest {
  /** From the bottom up. Each may use those before it. */
  private static final List<String> AREAS =
      List.of(
          "internal.engine",
          "internal.scene",
          "internal.output",
          "internal.controls",
          "internal.stage",
          "internal.window",
          "internal.host",
          "internal.manual",
          "internal.editor",
          "internal.teaching",
          "cli");

  static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .importUrl(Stage.class.getProtectionDomain().getCodeSource().getLocation());

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "fieldbook." + name + "..").toArray(String[]::new);
  }

  @Test
  void everyInternalClassIsInAnArea() {
    assertThat(LIBRARY.stream().map(JavaClass::getName))
        .filteredOn(name -> name.startsWith("fieldbook.internal."))
        .isNotEmpty()
        .allMatch(
            name -> AREAS.stream().anyMatch(area -> name.startsWith("fieldbook." + area + ".")));
  }

  @Test
  void importsRunDownward() {
    for (int i = 1; i < AREAS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(AREAS.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(AREAS.subList(i, AREAS.size())))
          .check(LIBRARY);
    }
  }

  @Test
  void noInternalPackagesFormACycle() {
    SlicesRuleDefinition.slices()
        .matching("fieldbook.internal.(**)")
        .should()
        .beFreeOfCycles()
        .check(LIBRARY);
  }

  /** A class and those nested in it count as one. */
  @Test
  void noClassesAboveTheEngineAndBelowTeachingFormACycle() {
    SliceAssignment byClass =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            String runtime =
                "fieldbook\\.internal\\.(output\\.gl|controls|stage|window\\.ui|host\\.(run|load|compile|export))\\..*";
            return type.getName().matches(runtime)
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

  /**
   * A front hands a sketch's call on to the machinery. The machinery never goes back through it.
   */
  @Test
  void nothingInternalCallsAFront() {
    noClasses()
        .that()
        .resideInAPackage("fieldbook.internal..")
        .should()
        .accessClassesThat()
        .haveNameMatching("fieldbook\\.(stage\\.(Stage|Studio)|io\\.MeshFile)")
        .check(LIBRARY);
  }

  @Test
  void theEngineKnowsNoProcessing() {
    noClasses()
        .that()
        .resideInAPackage("fieldbook.internal.engine..")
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
  void onlyTheVectorLoopsKnowTheVectorApi() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Vector\\w+|Lanes)")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator..")
        .check(LIBRARY);
  }

  private static List<Path> sourcesAndBuildFiles() {
    List<Path> files =
        new ArrayList<>(
            List.of(Path.of("pom.xml"), Path.of("fieldbook"), Path.of("fieldbook.cmd")));
    for (String folder : List.of("lib/src", "lib/vector", "lib/release")) {
      files.addAll(FileTrees.files(Path.of(folder)));
    }
    assertThat(files).hasSizeGreaterThan(100);
    return files;
  }

  /** Pond is the proof that an effect needs no edit under lib/. */
  @Test
  void nothingInTheLibraryOrTheBuildNamesPond() {
    assertThat(sourcesAndBuildFiles())
        .allSatisfy(
            file -> assertThat(file).content(UTF_8).doesNotContainPattern("(?i)\\bpond\\b"));
  }

  /**
   * The compiler cannot see a name in a string, a table, the POM, a launcher or a services file.
   */
  @Test
  void everyClassThatIsNamedInTextExists() throws IOException {
    Pattern name = Pattern.compile("fieldbook([./][a-z]+)+[./][A-Z]\\w*");
    List<String> named = new ArrayList<>();
    for (Path file : sourcesAndBuildFiles()) {
      String text =
          file.getFileName() + "\n" + Files.readString(file).replaceAll("(?m)^import .*", "");
      name.matcher(text).results().map(MatchResult::group).forEach(named::add);
    }
    assertThat(named)
        .hasSizeGreaterThan(50)
        .map(found -> found.replace('/', '.'))
        .filteredOn(found -> !found.startsWith("fieldbook.bench."))
        .allMatch(LIBRARY::contain);
  }
}
