/** The distance maps and file readers behind the kit of solids. */
@NullMarked
package fieldbook.internal.engine.solid;

import org.jspecify.annotations.NullMarked;
