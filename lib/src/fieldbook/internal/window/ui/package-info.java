/** What a window lays over a sketch: panel, keys, status line, undo and recording. */
@NullMarked
package fieldbook.internal.window.ui;

import org.jspecify.annotations.NullMarked;
