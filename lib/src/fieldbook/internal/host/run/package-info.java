/** Compiles, loads, runs and swaps sketches, in a window or with none. All of it is internal. */
@NullMarked
package fieldbook.internal.host.run;

import org.jspecify.annotations.NullMarked;
