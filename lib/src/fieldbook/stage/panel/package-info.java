/** The panel of parameters, by ControlP5 or built in, and the cards that it and overlays are on. */
@NullMarked
package fieldbook.stage.panel;

import org.jspecify.annotations.NullMarked;
