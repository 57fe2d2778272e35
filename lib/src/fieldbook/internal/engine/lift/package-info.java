/**
 * Reads a formula out of its bytecode, so that it can be run in batches, bounded, and written as
 * GLSL.
 */
@NullMarked
package fieldbook.internal.engine.lift;

import org.jspecify.annotations.NullMarked;
