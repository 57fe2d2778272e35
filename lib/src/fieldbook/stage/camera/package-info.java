/** The orbit camera: PeasyCam where the user has it, and a built-in one where not. */
@NullMarked
package fieldbook.stage.camera;

import org.jspecify.annotations.NullMarked;
