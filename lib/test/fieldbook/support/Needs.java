package fieldbook.support;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.Programs;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/**
 * Skips a test, with a visible reason, where something is not installed. CI allows no such skip.
 */
public final class Needs {
  private Needs() {}

  public static void programs(String... names) {
    for (String name : names) {
      if (Programs.find(name).isEmpty()) {
        String reason = name + " is not installed";
        assertThat(System.getenv("FIELDBOOK_NO_SKIPS")).as(reason).isNull();
        skip(reason);
      }
    }
  }

  /** The folder with the real PeasyCam and ControlP5, which no registry has and so CI lacks. */
  public static String libraries() {
    String folder = System.getenv("FIELDBOOK_LIBS");
    if (folder == null) {
      skip("set FIELDBOOK_LIBS to a folder with PeasyCam and ControlP5");
    }
    return Path.of(folder).toAbsolutePath().toString();
  }

  private static void skip(String reason) {
    System.err.println("SKIPPED: " + reason);
    Assumptions.abort(reason);
  }
}
