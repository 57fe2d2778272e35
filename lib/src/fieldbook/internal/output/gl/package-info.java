/** Draws meshes, particles and overlays from vertex buffers, with shaders of our own. */
@NullMarked
package fieldbook.internal.output.gl;

import org.jspecify.annotations.NullMarked;
