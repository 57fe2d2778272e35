/** Meshes and their measures, marching cubes and marching squares. Plain Java. */
@NullMarked
package fieldbook.mesh;

import org.jspecify.annotations.NullMarked;
