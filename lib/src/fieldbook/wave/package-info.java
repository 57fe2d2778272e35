/** A rippling sheet of triangles, and the stones that drop into it. Plain Java. */
@NullMarked
package fieldbook.wave;

import org.jspecify.annotations.NullMarked;
