/** What keeps a student's code from doing harm while it is marked. */
@NullMarked
package fieldbook.internal.teaching.confine;

import org.jspecify.annotations.NullMarked;
