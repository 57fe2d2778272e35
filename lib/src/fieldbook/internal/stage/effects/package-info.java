/** The effects that the stage hands out. Each is added as a user's is. */
@NullMarked
package fieldbook.internal.stage.effects;

import org.jspecify.annotations.NullMarked;
