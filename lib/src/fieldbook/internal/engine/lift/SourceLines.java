package fieldbook.internal.engine.lift;

/** A class loader that knows which line of the user's own files a line of its classes is. */
public interface SourceLines {
  String place(String javaFile, int line);
}
