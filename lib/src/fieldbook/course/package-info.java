/** Exercises, their marking, and lessons as web pages. */
@NullMarked
package fieldbook.course;

import org.jspecify.annotations.NullMarked;
