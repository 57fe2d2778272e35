/** Balls, the fields that they add up to, and the trails that they leave. */
@NullMarked
package fieldbook.field;

import org.jspecify.annotations.NullMarked;
