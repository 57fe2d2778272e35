/** Sliders, switches and other parameters, and the clock. */
@NullMarked
package fieldbook.param;

import org.jspecify.annotations.NullMarked;
