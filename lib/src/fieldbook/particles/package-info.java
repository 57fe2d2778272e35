/** Particles: where they are born, what pushes them, and how they look. */
@NullMarked
package fieldbook.particles;

import org.jspecify.annotations.NullMarked;
