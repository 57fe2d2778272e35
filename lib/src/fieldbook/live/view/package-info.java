/** The code in the window: its numbers to drag, and a frame to scrub through. */
@NullMarked
package fieldbook.live.view;

import org.jspecify.annotations.NullMarked;
