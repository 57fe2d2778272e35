/** A swarm of particles, with its emitters, forces and looks. Plain Java. */
@NullMarked
package fieldbook.particles;

import org.jspecify.annotations.NullMarked;
