/** Saving meshes from your own code. */
@NullMarked
package fieldbook.io;

import org.jspecify.annotations.NullMarked;
