/** One load of a sketch: its classes, and the guards round its code. */
@NullMarked
package fieldbook.internal.host.load;

import org.jspecify.annotations.NullMarked;
