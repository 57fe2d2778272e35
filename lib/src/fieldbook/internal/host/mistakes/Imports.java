package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the package of each type that a sketch is likely to name. */
public final class Imports {
  private static final List<String> PACKAGES =
      List.of(
          "fieldbook.base",
          "fieldbook.effect",
          "fieldbook.field",
          "fieldbook.io",
          "fieldbook.mesh",
          "fieldbook.paint",
          "fieldbook.param",
          "fieldbook.particles",
          "fieldbook.solid",
          "fieldbook.stage",
          "fieldbook.stage.camera",
          "fieldbook.stage.panel",
          "fieldbook.wave",
          "processing.core",
          "processing.data",
          "processing.event",
          "processing.opengl",
          "java.lang",
          "java.util",
          "java.util.function",
          "java.nio.file",
          "java.io");

  private Imports() {}

  public static Optional<Class<?>> find(String simpleName) {
    for (String place : PACKAGES) {
      try {
        Class<?> type =
            Class.forName(place + "." + simpleName, false, Imports.class.getClassLoader());
        if (Modifier.isPublic(type.getModifiers())) {
          return Optional.of(type);
        }
      } catch (ClassNotFoundException | NoClassDefFoundError e) {
        // It may be in the next one. The error is for a name that differs only in letter case.
      }
    }
    return Optional.empty();
  }

  /** The line that a file needs before it can name a type; empty if it needs none. */
  public static String lineFor(Class<?> type, String text, boolean pde) {
    String place = type.getPackageName();
    boolean given = place.equals("java.lang") || (pde && place.startsWith("processing."));
    String line = "import " + (place.startsWith("java.") ? type.getName() : place + ".*") + ";\n";
    boolean there =
        text.contains("import " + place + ".*") || text.contains("import " + type.getName() + ";");
    return given || there ? "" : line;
  }

  /** Where a new import goes: before the first that there is, or else at the top. */
  public static int place(String text) {
    Matcher first =
        Pattern.compile("(?m)^import ")
            .matcher(SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT));
    return first.find() ? first.start() : 0;
  }
}
