package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import fieldbook.base.Internal;
import fieldbook.host.Offscreen;
import fieldbook.host.compile.Builder;
import fieldbook.host.compile.Sketch;
import fieldbook.lesson.Check;
import fieldbook.lesson.Lesson;
import fieldbook.lesson.LessonFile;
import fieldbook.lesson.Readings;
import fieldbook.lesson.Staging;
import fieldbook.param.Scene;
import fieldbook.stage.Stage;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.RunOptions;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What was written against version 1.0 keeps working. The files in resources/released are frozen.
 */
class ReleasedTest {
  private static final Path FROZEN = Path.of("lib/test/resources/released");

  /** Prints today's names, to be frozen at a release. */
  public static void main(String[] args) {
    names(false).forEach(System.out::println);
  }

  private static boolean isOffered(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !type.isAnnotationPresent(Internal.class)
        && type != Internal.class
        && (type.getEnclosingClass() == null || isOffered(type.getEnclosingClass()));
  }

  private static SortedSet<String> names(boolean inherited) {
    SortedSet<String> names = new TreeSet<>();
    for (JavaClass found :
        new ClassFileImporter()
            .importUrl(Stage.class.getProtectionDomain().getCodeSource().getLocation())) {
      if (found.getName().startsWith("fieldbook.")
          && found.getModifiers().contains(JavaModifier.PUBLIC)
          && !found.isAnnotatedWith(Internal.class)
          && isOffered(found.reflect())) {
        describe(found.reflect(), inherited)
            .forEach(name -> names.add(found.getName() + " " + name));
      }
    }
    return names;
  }

  private static Stream<String> describe(Class<?> type, boolean inherited) {
    Stream<Member> members =
        Stream.<Member[]>of(
                type.getDeclaredConstructors(),
                type.getDeclaredMethods(),
                type.getDeclaredFields(),
                inherited ? type.getMethods() : new Member[0])
            .flatMap(Arrays::stream)
            .filter(
                member ->
                    (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                        && !member.isSynthetic())
            .filter(member -> !((AnnotatedElement) member).isAnnotationPresent(Internal.class));
    Stream<String> parents =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
            .filter(ReleasedTest::isOffered)
            .map(parent -> "is " + parent.getName());
    // A new abstract method would break whoever implements the type.
    Stream<String> owed =
        Arrays.stream(type.getMethods())
            .filter(
                method ->
                    Modifier.isAbstract(method.getModifiers())
                        && !method.isAnnotationPresent(Internal.class))
            .map(Method::getName)
            .sorted();
    String kind =
        Modifier.isFinal(type.getModifiers()) || type.isSealed()
            ? "exists"
            : "can be extended, given " + owed.toList();
    return Stream.of(Stream.of("exists", kind), parents, members.map(ReleasedTest::signature))
        .flatMap(part -> part);
  }

  private static String signature(Member member) {
    String text =
        member instanceof Executable call
            ? call.toGenericString()
            : ((java.lang.reflect.Field) member).toGenericString();
    return text.replaceFirst(
            "[\\w.$]+\\." + Pattern.quote(member.getName()) + "(?=\\(|$)", member.getName())
        .replaceAll(
            member instanceof Executable
                ? "\\b(final|default|abstract|synchronized) "
                : "\\bvolatile ",
            "");
  }

  @Test
  void everyReleasedNameIsStillThere() throws IOException {
    List<String> released = Files.readAllLines(FROZEN.resolve("names-1.0.txt"));
    assertThat(released).hasSizeGreaterThan(400);
    SortedSet<String> today = names(true);
    // A wider type argument takes every call that the narrower one took, compiled or not.
    assertThat(
            released.stream()
                .filter(
                    name ->
                        !today.contains(
                            name.replace(
                                "Supplier<fieldbook.base.Palette>)",
                                "Supplier<? extends fieldbook.base.Swatches>)"))))
        .isEmpty();
  }

  private static Offscreen open(String sketch, RunOptions.Mode mode) {
    return Scenes.open(
        Builder.of(new Sketch(FROZEN.resolve(sketch + ".java").toAbsolutePath(), false)),
        new Scene(sketch),
        mode);
  }

  /** The figures are those that version 1.0 printed with --time 2 --stats. */
  @Test
  void releasedSketchesGiveWhatTheyGave() {
    Offscreen blobs = open("Blobs3D", RunOptions.Mode.BLIND);
    blobs.drawAt(2);
    assertThat(blobs.figures()).containsEntry("triangles", 31072L);
    assertThat(blobs.loaded().declarations().flatMap(Declarations::mesh).orElseThrow().volume())
        .isCloseTo(0.3924614, within(1e-6));
    Offscreen particles = open("Particles", RunOptions.Mode.BLIND);
    particles.drawAt(2);
    assertThat(particles.figures()).containsEntry("particles", 32000L);
  }

  @Test
  void aReleasedLessonPlaysOnItsReleasedSketch() {
    Lesson lesson = LessonFile.read(FROZEN.resolve("Metaballs.md"));
    Offscreen host = open("Metaballs", RunOptions.Mode.OFFSCREEN);
    Declarations declared = host.loaded().declarations().orElseThrow();
    Staging.verify(lesson, lesson.steps(), declared);
    assertThat(lesson.steps()).hasSize(9);
    for (Lesson.Step step : lesson.steps()) {
      Staging.stage(lesson, step, declared);
      assertThat(
              Arrays.stream(host.pictureAt(declared.session.clock.time()).pixels())
                  .distinct()
                  .count())
          .isGreaterThan(1);
      step.all("check")
          .forEach(
              check ->
                  assertThat(Check.parse(check.value()).against(Readings.of(declared)).reading())
                      .matches(".* is [\\d.]+"));
    }
  }

  @Test
  void aLessonMayNotNameWhatItsSketchLacks(@TempDir Path folder) throws IOException {
    Lesson lesson =
        LessonFile.read(
            Files.writeString(folder.resolve("a.md"), "## A\n<!--\nshow: normals\n-->"));
    Declarations declared = Scenes.at(0, "Metaballs", "");
    assertThatThrownBy(() -> Staging.verify(lesson, lesson.steps(), declared))
        .hasMessageContaining("normals");
    assertThatThrownBy(() -> Check.parse("lift = 1 within 1").against(Readings.of(declared)))
        .hasMessageContaining("lift");
  }
}
