/** 3D shapes that you can join, cut and print. */
@NullMarked
package fieldbook.solid;

import org.jspecify.annotations.NullMarked;
