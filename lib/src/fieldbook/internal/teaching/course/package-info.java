/** Exercises, their marking, and lessons as web pages. */
@NullMarked
package fieldbook.internal.teaching.course;

import org.jspecify.annotations.NullMarked;
