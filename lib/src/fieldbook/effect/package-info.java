/** What an effect of your own is handed: the inspector, the mouse, the comparison and the scene. */
@NullMarked
package fieldbook.effect;

import org.jspecify.annotations.NullMarked;
