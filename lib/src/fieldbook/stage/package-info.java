/** The stage, which is where every Fieldbook sketch starts. */
@NullMarked
package fieldbook.stage;

import org.jspecify.annotations.NullMarked;
