/** What a sketch is given: parameters, a clock, a camera, a panel, and ways to show its results. */
@NullMarked
package fieldbook.stage;

import org.jspecify.annotations.NullMarked;
