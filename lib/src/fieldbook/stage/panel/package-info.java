/** The panel that shows a sketch's parameters. */
@NullMarked
package fieldbook.stage.panel;

import org.jspecify.annotations.NullMarked;
