/** A sheet of water that ripples, and the stones that drop into it. */
@NullMarked
package fieldbook.wave;

import org.jspecify.annotations.NullMarked;
