/** Live coding: watching files, carrying fields over, and writing values back. All internal. */
@NullMarked
package fieldbook.internal.host.live;

import org.jspecify.annotations.NullMarked;
