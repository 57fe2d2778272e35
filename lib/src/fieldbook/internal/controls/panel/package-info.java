/** The built-in panel, ControlP5 in its place, and the cards that both are drawn on. */
@NullMarked
package fieldbook.internal.controls.panel;

import org.jspecify.annotations.NullMarked;
