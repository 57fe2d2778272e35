/** The editor: a Swing window beside the sketch. Nothing of it loads until it is opened. */
@NullMarked
package fieldbook.internal.editor;

import org.jspecify.annotations.NullMarked;
