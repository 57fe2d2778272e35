/** The arrays, births and forces behind a swarm. */
@NullMarked
package fieldbook.internal.engine.particles;

import org.jspecify.annotations.NullMarked;
