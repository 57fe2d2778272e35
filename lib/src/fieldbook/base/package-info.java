/** Colours, pictures and random numbers, which all the other packages use. */
@NullMarked
package fieldbook.base;

import org.jspecify.annotations.NullMarked;
