/** The built-in orbit camera, and PeasyCam in its place. */
@NullMarked
package fieldbook.internal.controls.camera;

import org.jspecify.annotations.NullMarked;
