/** Scenes, photos, meshes and films on disk. Every file appears whole or not at all. */
@NullMarked
package fieldbook.io;

import org.jspecify.annotations.NullMarked;
