/** Writes the objects that a running sketch holds as bytes, and puts them back into another run. */
@NullMarked
package fieldbook.internal.scene.checkpoint;

import org.jspecify.annotations.NullMarked;
