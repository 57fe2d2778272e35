/** Solids to combine and to print, each a short formula. */
@NullMarked
package fieldbook.solid;

import org.jspecify.annotations.NullMarked;
