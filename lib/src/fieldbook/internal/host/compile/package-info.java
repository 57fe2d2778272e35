/** Finds a sketch's sources, compiles them, and reads what the code does. */
@NullMarked
package fieldbook.internal.host.compile;

import org.jspecify.annotations.NullMarked;
