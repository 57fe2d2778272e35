/** Canvases for files: clear, supersampled, in tiles, or kept as lines. */
@NullMarked
package fieldbook.internal.host.export;

import org.jspecify.annotations.NullMarked;
