/** The language of the formulas that users type. */
@NullMarked
package fieldbook.formula;

import org.jspecify.annotations.NullMarked;
