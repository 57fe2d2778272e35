/** The code in the window: its numbers to drag, and a frame to scrub through. */
@NullMarked
package fieldbook.internal.host.codeview;

import org.jspecify.annotations.NullMarked;
