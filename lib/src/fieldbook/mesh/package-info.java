/** Meshes of triangles, and marching cubes, which makes a mesh from a field. */
@NullMarked
package fieldbook.mesh;

import org.jspecify.annotations.NullMarked;
