/** The searches and the triangles of marching cubes, and meshes made fit to print. */
@NullMarked
package fieldbook.internal.engine.mesh;

import org.jspecify.annotations.NullMarked;
