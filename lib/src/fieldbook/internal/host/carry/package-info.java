/** Copies a sketch's objects into another load of it: after a save, and to scrub a frame. */
@NullMarked
package fieldbook.internal.host.carry;

import org.jspecify.annotations.NullMarked;
