/** The language of the formulas that users type. */
@NullMarked
package fieldbook.internal.scene.formula;

import org.jspecify.annotations.NullMarked;
