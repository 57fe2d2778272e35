package fieldbook.course;

import fieldbook.host.compile.Build;
import fieldbook.host.compile.Sketch;
import fieldbook.host.compile.Source;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A compiled sketch in a scratch folder, and what to find out from it.
 *
 * @param teachers whether it is the teacher's own, which must have all that the lesson names
 * @param patience seconds after which one frame, or one method's calls, count as endless
 */
record Sitting(
    String lesson,
    String main,
    Map<String, byte[]> classes,
    int headerLines,
    boolean teachers,
    double patience,
    List<Probe> probes)
    implements Serializable {
  /** Carries out sittings. */
  interface Runner {
    /**
     * The probes' outcomes in their order, each worked out as it is asked for. It must be closed.
     */
    Stream<Outcome> run(Sitting sitting);
  }

  Build build() {
    Sketch sketch = new Sketch(Path.of(main), true);
    return new Build(sketch, Source.of(sketch), classes, headerLines, false);
  }
}
