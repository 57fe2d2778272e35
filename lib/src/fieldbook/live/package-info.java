/** Live coding: watching files, carrying fields over, and writing values back. All internal. */
@NullMarked
package fieldbook.live;

import org.jspecify.annotations.NullMarked;
