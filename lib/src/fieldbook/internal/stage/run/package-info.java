/** The state of a run, what one load of the sketch has declared, and the steps between them. */
@NullMarked
package fieldbook.internal.stage.run;

import org.jspecify.annotations.NullMarked;
