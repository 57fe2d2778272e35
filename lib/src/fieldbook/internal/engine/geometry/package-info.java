/** Points, planes and triangles in double precision, and a tree that finds them quickly. */
@NullMarked
package fieldbook.internal.engine.geometry;

import org.jspecify.annotations.NullMarked;
