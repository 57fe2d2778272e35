/** What an effect of your own can use: the mouse, the inspector and the scene file. */
@NullMarked
package fieldbook.effect;

import org.jspecify.annotations.NullMarked;
