/** The window's side of drives, sound and controllers. */
@NullMarked
package fieldbook.internal.window.play;

import org.jspecify.annotations.NullMarked;
