/** The sheet of triangles behind a ripple, and the stones that fall on it. */
@NullMarked
package fieldbook.internal.engine.wave;

import org.jspecify.annotations.NullMarked;
