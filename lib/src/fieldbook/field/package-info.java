/** Balls, the fields that they add up to, and grids of samples. Plain Java. */
@NullMarked
package fieldbook.field;

import org.jspecify.annotations.NullMarked;
