/** Meshes a solid to within a tolerance, keeping its edges and corners. Start with SolidMesher. */
@NullMarked
package fieldbook.internal.engine.mesher;

import org.jspecify.annotations.NullMarked;
