/** Samples and bounds fields in batches, and searches a grid for a threshold. */
@NullMarked
package fieldbook.internal.engine.field;

import org.jspecify.annotations.NullMarked;
