/** The window's side of drives, sound and controllers. */
@NullMarked
package fieldbook.play;

import org.jspecify.annotations.NullMarked;
