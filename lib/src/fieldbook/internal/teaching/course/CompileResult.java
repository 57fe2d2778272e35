package fieldbook.internal.teaching.course;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.teaching.confine.Admission;
import fieldbook.internal.teaching.confine.JarStripper;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * A sketch that is ready to be run, or the reason why it is not. None of its code has run yet.
 *
 * @param kind RIGHT if it is ready
 * @param trusted what it uses of the libraries that the teacher has installed
 */
record CompileResult(
    Verdict.Kind kind,
    String fault,
    Map<String, byte[]> classes,
    int headerLines,
    Set<String> trusted)
    implements Serializable {
  /** Whose code a sketch is. */
  enum Author {
    /** A sketch that a lesson only shows. It is not held to the rules for hand-ins. */
    LESSON,
    /** The model answer is held to them, since every hand-in starts as a copy of it. */
    TEACHER,
    STUDENT
  }

  /**
   * @param main the main file of a scratch copy
   * @param trusted what the model answer uses of installed libraries, as a student may too
   */
  record Request(String main, Author author, Set<String> trusted) implements Serializable {}

  static CompileResult failed(Verdict.Kind kind, String fault) {
    return new CompileResult(kind, fault, Map.of(), 0, Set.of());
  }

  static CompileResult of(Request request) {
    Sketch copy = new Sketch(Path.of(request.main()), true);
    Set<String> trusted = new HashSet<>(request.trusted());
    try {
      if (request.author() == Author.LESSON) {
        Build build = Builder.of(copy);
        return new CompileResult(
            Verdict.Kind.RIGHT, "", build.classes(), build.headerLines(), trusted);
      }
      Map<String, byte[]> jars = JarStripper.strip(copy);
      // A student's text changes with each pause in the typing, so it is not worth a cache.
      Build build =
          request.author() == Author.STUDENT
              ? Builder.compile(copy, Source.of(copy))
              : Builder.of(copy);
      Admission admitted =
          new Admission(
              build,
              jars,
              member ->
                  (request.author() == Author.TEACHER && trusted.add(member))
                      || trusted.contains(member));
      JarStripper.replace(copy, admitted.libraries);
      return new CompileResult(
          Verdict.Kind.RIGHT, "", admitted.classes, build.headerLines(), trusted);
    } catch (Admission.Refusal refusal) {
      return failed(Verdict.Kind.FORBIDDEN, String.valueOf(refusal.getMessage()));
    } catch (SketchError mistake) {
      return failed(Verdict.Kind.DOES_NOT_COMPILE, Verdict.oneLine(mistake.problem));
    } catch (StackOverflowError e) {
      return failed(Verdict.Kind.DOES_NOT_COMPILE, "the code is nested too deeply to compile");
    }
  }
}
