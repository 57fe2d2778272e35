/** Writes the objects that a running sketch holds as bytes, and puts them back into another run. */
@NullMarked
package fieldbook.stage.state;

import org.jspecify.annotations.NullMarked;
