/** One load of a sketch: its classes, and the guards round its code. */
@NullMarked
package fieldbook.host.load;

import org.jspecify.annotations.NullMarked;
