/** Reading and writing files safely, and reading photos. */
@NullMarked
package fieldbook.internal.engine.files;

import org.jspecify.annotations.NullMarked;
