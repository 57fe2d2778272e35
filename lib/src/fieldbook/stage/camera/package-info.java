/** The camera of a 3D sketch. */
@NullMarked
package fieldbook.stage.camera;

import org.jspecify.annotations.NullMarked;
