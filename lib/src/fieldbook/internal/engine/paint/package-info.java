/** The loops that turn 2D fields and lights into pixels. */
@NullMarked
package fieldbook.internal.engine.paint;

import org.jspecify.annotations.NullMarked;
