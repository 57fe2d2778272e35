/** What a user can change: the settings, the clock and the scene that holds them. */
@NullMarked
package fieldbook.internal.scene.settings;

import org.jspecify.annotations.NullMarked;
