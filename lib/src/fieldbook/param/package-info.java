/** Parameters, the clock, and the scene that holds everything a user can change. Plain Java. */
@NullMarked
package fieldbook.param;

import org.jspecify.annotations.NullMarked;
