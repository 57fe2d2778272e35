/** Puts pictures, meshes and particles on the canvas. */
@NullMarked
package fieldbook.internal.stage.draw;

import org.jspecify.annotations.NullMarked;
