/** The formats of scenes, pictures, films and meshes. */
@NullMarked
package fieldbook.internal.output.files;

import org.jspecify.annotations.NullMarked;
