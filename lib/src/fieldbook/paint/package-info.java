/** 2D fields as pictures: metaballs and light blobs. Plain Java. */
@NullMarked
package fieldbook.paint;

import org.jspecify.annotations.NullMarked;
