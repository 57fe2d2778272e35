/** The classroom: the inspector, the comparison of methods, and the lesson player. All internal. */
@NullMarked
package fieldbook.internal.teaching.lesson;

import org.jspecify.annotations.NullMarked;
