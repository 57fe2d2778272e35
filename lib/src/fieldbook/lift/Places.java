package fieldbook.lift;

import fieldbook.base.Internal;

/** A class loader that knows which line of the user's own files a line of its classes is. */
@Internal
public interface Places {
  String place(String javaFile, int line);
}
